_base_ = [
    "../_base_/models/gcl_yolo.py",
    "../_base_/datasets/visdrone.py",
    "../_base_/schedules/yolov5.py",
    "../_base_/runtime.py",
]
