# Written by tools/zoo.py.
Collections:
- Name: Baselines
  README: docs/models.md
Models:
- Name: faster_rcnn_ucas_aod
  In Collection: Baselines
  Config: configs/baselines/faster_rcnn_ucas_aod.py
- Name: retinanet_ucas_aod
  In Collection: Baselines
  Config: configs/baselines/retinanet_ucas_aod.py
- Name: tood_visdrone
  In Collection: Baselines
  Config: configs/baselines/tood_visdrone.py
- Name: tridentnet_visdrone
  In Collection: Baselines
  Config: configs/baselines/tridentnet_visdrone.py
- Name: vfnet_visdrone
  In Collection: Baselines
  Config: configs/baselines/vfnet_visdrone.py
- Name: yolov3_ucas_aod
  In Collection: Baselines
  Config: configs/baselines/yolov3_ucas_aod.py
- Name: yolov5_l_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_l_visdrone.py
- Name: yolov5_m_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_m_visdrone.py
- Name: yolov5_n_short_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_n_short_visdrone.py
  Alias: yolov5-n
  Weights: mmdet-uav://yolov5-n
  Metadata:
    Parameters: 1777447
    Epochs: 75
    Training Data: VisDrone2019-DET, 1616 training images
    Training Resources: One core of an AMD Zen 5, in bfloat16
  Results:
  - Task: Object Detection
    Dataset: VisDrone2019-DET, 548 validation images
    Metrics:
      box AP: 8.4
      box AP50: 18.7
- Name: yolov5_n_uavdt
  In Collection: Baselines
  Config: configs/baselines/yolov5_n_uavdt.py
- Name: yolov5_n_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_n_visdrone.py
- Name: yolov5_s_uavdt
  In Collection: Baselines
  Config: configs/baselines/yolov5_s_uavdt.py
- Name: yolov5_s_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_s_visdrone.py
- Name: yolov5_v50_l_ucas_aod
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_l_ucas_aod.py
- Name: yolov5_v50_l_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_l_visdrone.py
- Name: yolov5_v50_m_ucas_aod
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_m_ucas_aod.py
- Name: yolov5_v50_m_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_m_visdrone.py
- Name: yolov5_v50_n_ucas_aod
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_n_ucas_aod.py
- Name: yolov5_v50_n_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_n_visdrone.py
- Name: yolov5_v50_s_ucas_aod
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_s_ucas_aod.py
- Name: yolov5_v50_s_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov5_v50_s_visdrone.py
- Name: yolov7_tiny_uavdt
  In Collection: Baselines
  Config: configs/baselines/yolov7_tiny_uavdt.py
- Name: yolov7_tiny_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov7_tiny_visdrone.py
- Name: yolov8_s_uavdt
  In Collection: Baselines
  Config: configs/baselines/yolov8_s_uavdt.py
- Name: yolov8_s_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolov8_s_visdrone.py
- Name: yolox_tiny_uavdt
  In Collection: Baselines
  Config: configs/baselines/yolox_tiny_uavdt.py
- Name: yolox_tiny_visdrone
  In Collection: Baselines
  Config: configs/baselines/yolox_tiny_visdrone.py
