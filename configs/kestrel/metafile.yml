# Written by tools/zoo.py.
Collections:
- Name: Kestrel
  README: docs/models.md
Models:
- Name: kestrel_m_visdrone
  In Collection: Kestrel
  Config: configs/kestrel/kestrel_m_visdrone.py
- Name: kestrel_n_visdrone
  In Collection: Kestrel
  Config: configs/kestrel/kestrel_n_visdrone.py
  Alias: kestrel-n
  Weights: mmdet-uav://kestrel-n
  Metadata:
    Parameters: 1141910
    Epochs: 257
    Training Data: VisDrone2019-DET, 6471 training images
    Training Resources: Two shared cores of an AMD Zen 3, in float32, with a batch
      of 12
  Results:
  - Task: Object Detection
    Dataset: VisDrone2019-DET, 548 validation images
    Metrics:
      box AP: 14.9
      box AP50: 32.0
- Name: kestrel_s_visdrone
  In Collection: Kestrel
  Config: configs/kestrel/kestrel_s_visdrone.py
  Alias: kestrel-s
  Weights: mmdet-uav://kestrel-s
  Metadata:
    Parameters: 1640598
    Epochs: 368
    Training Data: VisDrone2019-DET, 6471 training images
    Training Resources: One shared core of an AMD Zen 3, in float32, with a batch
      of 12
  Results:
  - Task: Object Detection
    Dataset: VisDrone2019-DET, 548 validation images
    Metrics:
      box AP: 17.9
      box AP50: 36.9
