# The papers' tables, with the figures that they publish. None of these is our measurement.
#
# A row is: name, config (null where our dependencies lack the model), millions of parameters,
# GFLOPs, AP50, AP; then the input size, if it is not the config's.

gcl-sizes:
  title: GCL-YOLO, table 3 (VisDrone)
  rows:
    - &yolov5n [YOLOv5-N, yolov5_n_visdrone, 1.77, 4.2, 26.4, null]
    - [GCL-YOLO-N, gcl_yolo_n_visdrone, 0.43, 3.2, 31.7, null]
    - &yolov5s [YOLOv5-S, yolov5_s_visdrone, 7.04, 15.8, 32.7, 17.2]
    - &gcls [GCL-YOLO-S, gcl_yolo_s_visdrone, 1.64, 10.7, 39.6, 21.5]
    - [YOLOv5-M, yolov5_m_visdrone, 20.89, 48.0, 36.4, null]
    - [GCL-YOLO-M, gcl_yolo_m_visdrone, 4.30, 25.9, 43.2, null]
    - [YOLOv5-L, yolov5_l_visdrone, 46.15, 107.8, 38.7, null]
    - [GCL-YOLO-L, gcl_yolo_l_visdrone, 8.76, 50.7, 45.7, null]

gcl-ablations:
  title: GCL-YOLO, table 4 (VisDrone)
  rows:
    - *yolov5s
    - [A1, a1_visdrone, 3.70, 7.8, 28.8, 15.4]
    - [A2, a2_visdrone, 6.24, 16.2, 34.5, 18.6]
    - [A2-A3, a2_a3_visdrone, 4.18, 11.1, 32.9, 17.4]
    - [A2-A4, a2_a4_visdrone, 3.87, 10.9, 32.7, 17.2]
    - [A2-A5, a2_a5_visdrone, 3.97, 12.7, 37.2, 20.2]
    - [A2-A6, a2_a6_visdrone, 1.64, 10.7, 38.3, 20.9]
    - [A2-A7, gcl_yolo_s_visdrone, 1.64, 10.7, 39.6, 21.5]
    - [No laterals, no_laterals_visdrone, null, null, null, null]

gcl-light:
  title: GCL-YOLO, table 5 (VisDrone)
  rows:
    - [YOLOv3-Tiny, null, 8.68, 12.9, 15.9, null]
    - [YOLOv4-Tiny, null, 5.89, 7.0, 19.5, null]
    - *yolov5n
    - [YOLOv5-Lite-G, null, 5.39, 15.2, 27.3, null]
    - [NanoDet-Plus-M-1.5x, null, 2.44, 3.0, 30.4, null]
    - [YOLOX-Tiny, yolox_tiny_visdrone, 5.04, 15.3, 31.3, null]
    - *yolov5s
    - [PP-PicoDet-L, null, 3.30, 8.9, 34.2, null]
    - [YOLOv7-Tiny, yolov7_tiny_visdrone, 6.03, 13.1, 36.8, null]
    - [YOLOv8-S, yolov8_s_visdrone, 11.10, 28.8, 39.2, null]
    - *gcls

gcl-uavdt:
  title: GCL-YOLO, table 6 (UAVDT)
  rows:
    - [YOLOv3-Tiny, null, 8.68, 12.9, 26.9, null]
    - [YOLOv4-Tiny, null, 5.89, 7.0, 27.7, null]
    - [YOLOv5-N, yolov5_n_uavdt, 1.77, 4.2, 29.5, null]
    - [YOLOv5-Lite-G, null, 5.30, 15.1, 27.6, null]
    - [NanoDet-Plus-M-1.5x, null, 2.44, 3.0, 27.9, null]
    - [YOLOX-Tiny, yolox_tiny_uavdt, 5.04, 15.3, 29.1, null]
    - [YOLOv5-S, yolov5_s_uavdt, 7.04, 15.8, 29.8, null]
    - [PP-PicoDet-L, null, 3.30, 8.9, 31.1, null]
    - [YOLOv7-Tiny, yolov7_tiny_uavdt, 6.03, 13.1, 31.2, null]
    - [YOLOv8-S, yolov8_s_uavdt, 11.10, 28.8, 31.9, null]
    - [GCL-YOLO-S, gcl_yolo_s_uavdt, 1.64, 10.7, 31.6, null]

gcl-large:
  title: GCL-YOLO, table 7 (VisDrone)
  rows:
    # The paper gives these three 1333 x 800, and our sizes are multiples of 32.
    - [TOOD, tood_visdrone, 31.81, 144.40, 41.0, null, 1344]
    - [VFNet, vfnet_visdrone, 33.50, 140.10, 41.3, null, 1344]
    - [TridentNet, tridentnet_visdrone, 32.85, 822.19, 43.3, null, 1344]
    - [RSOD, null, 63.72, 84.21, 43.3, null]
    - [SlimYOLOv3, null, 20.80, 122.00, 45.9, null]
    - [DMNet, null, 41.53, 194.18, 47.6, null]
    - [GCL-YOLO-L, gcl_yolo_l_visdrone, 8.77, 50.70, 45.7, null]

lc-ablations:
  title: LC-YOLO, tables 2 to 4 (UCAS-AOD)
  rows:
    - &v50s [YOLOv5s, yolov5_v50_s_ucas_aod, 7.06, 16.3, 91.66, null]
    - [YOLOv5s+LB, lb_s_ucas_aod, 7.06, 16.3, 91.94, null]
    - [YOLOv5s+CLAU, clau_s_ucas_aod, 7.30, 17.6, 94.11, null]
    - &lc [LC-YOLO, lc_yolo_s_ucas_aod, 7.30, 17.6, 94.96, null]
    - &v50n [YOLOv5n, yolov5_v50_n_ucas_aod, 1.77, 4.3, 91.36, null]
    - [YOLOv5n+LB, lb_tiny_ucas_aod, 1.77, 4.3, 92.10, null]
    - [YOLOv5n+CLAU, clau_tiny_ucas_aod, 1.83, 4.6, 91.69, null]
    - &tiny [Tiny LC-YOLO, lc_yolo_tiny_ucas_aod, 1.83, 4.6, 94.17, null]

lc-comparison:
  title: LC-YOLO, table 5 (UCAS-AOD)
  rows:
    - [YOLOv3, yolov3_ucas_aod, 61.53, null, 82.08, null]
    - [RetinaNet, retinanet_ucas_aod, null, null, 87.57, null]
    - [Faster R-CNN, faster_rcnn_ucas_aod, 44.55, null, 88.36, null]
    - [RoI Transformer, null, null, null, 88.95, null]
    - [DAL, null, 44.55, null, 89.87, null]
    - [Oriented RepPoints, null, null, null, 90.11, null]
    - *v50n
    - *v50s
    - *tiny
    - [YOLOv5l, yolov5_v50_l_ucas_aod, 46.61, null, 94.19, null]
    - [YOLOv5m, yolov5_v50_m_ucas_aod, 21.04, null, 94.24, null]
    - *lc
