# Written by tools/zoo.py.
Collections:
- Name: LC-YOLO
  README: docs/models.md
  Paper:
    Title: 'LC-YOLO: A Lightweight Model with Efficient Utilization of Limited Detail
      Features for Small Object Detection'
Models:
- Name: clau_s_ucas_aod
  In Collection: LC-YOLO
  Config: configs/lc_yolo/ablations/clau_s_ucas_aod.py
- Name: clau_tiny_ucas_aod
  In Collection: LC-YOLO
  Config: configs/lc_yolo/ablations/clau_tiny_ucas_aod.py
- Name: lb_s_ucas_aod
  In Collection: LC-YOLO
  Config: configs/lc_yolo/ablations/lb_s_ucas_aod.py
- Name: lb_tiny_ucas_aod
  In Collection: LC-YOLO
  Config: configs/lc_yolo/ablations/lb_tiny_ucas_aod.py
- Name: lc_yolo_s_ucas_aod
  In Collection: LC-YOLO
  Config: configs/lc_yolo/lc_yolo_s_ucas_aod.py
- Name: lc_yolo_s_visdrone
  In Collection: LC-YOLO
  Config: configs/lc_yolo/lc_yolo_s_visdrone.py
- Name: lc_yolo_tiny_short_visdrone
  In Collection: LC-YOLO
  Config: configs/lc_yolo/lc_yolo_tiny_short_visdrone.py
  Alias: lc-yolo-tiny
  Weights: mmdet-uav://lc-yolo-tiny
  Metadata:
    Parameters: 1849831
    Epochs: 75
    Training Data: VisDrone2019-DET, 1616 training images
    Training Resources: One core of an AMD Zen 5, in bfloat16
  Results:
  - Task: Object Detection
    Dataset: VisDrone2019-DET, 548 validation images
    Metrics:
      box AP: 7.8
      box AP50: 17.7
- Name: lc_yolo_tiny_ucas_aod
  In Collection: LC-YOLO
  Config: configs/lc_yolo/lc_yolo_tiny_ucas_aod.py
- Name: lc_yolo_tiny_visdrone
  In Collection: LC-YOLO
  Config: configs/lc_yolo/lc_yolo_tiny_visdrone.py
