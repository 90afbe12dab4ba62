# Written by tools/zoo.py.
Collections:
- Name: GCL-YOLO
  README: docs/models.md
  Paper:
    Title: 'GCL-YOLO: A GhostConv-Based Lightweight YOLO Network for UAV Small Object
      Detection'
Models:
- Name: a1_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/ablations/a1_visdrone.py
- Name: a2_a3_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/ablations/a2_a3_visdrone.py
- Name: a2_a4_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/ablations/a2_a4_visdrone.py
- Name: a2_a5_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/ablations/a2_a5_visdrone.py
- Name: a2_a6_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/ablations/a2_a6_visdrone.py
- Name: a2_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/ablations/a2_visdrone.py
- Name: no_laterals_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/ablations/no_laterals_visdrone.py
- Name: gcl_yolo_l_uavdt
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_l_uavdt.py
- Name: gcl_yolo_l_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_l_visdrone.py
- Name: gcl_yolo_m_uavdt
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_m_uavdt.py
- Name: gcl_yolo_m_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_m_visdrone.py
- Name: gcl_yolo_n_short_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_n_short_visdrone.py
  Alias: gcl-yolo-n
  Weights: mmdet-uav://gcl-yolo-n
  Metadata:
    Parameters: 439697
    Epochs: 75
    Training Data: VisDrone2019-DET, 1616 training images
    Training Resources: One core of an AMD Zen 5, in bfloat16
  Results:
  - Task: Object Detection
    Dataset: VisDrone2019-DET, 548 validation images
    Metrics:
      box AP: 12.1
      box AP50: 25.6
- Name: gcl_yolo_n_uavdt
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_n_uavdt.py
- Name: gcl_yolo_n_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_n_visdrone.py
- Name: gcl_yolo_s_uavdt
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_s_uavdt.py
- Name: gcl_yolo_s_visdrone
  In Collection: GCL-YOLO
  Config: configs/gcl_yolo/gcl_yolo_s_visdrone.py
