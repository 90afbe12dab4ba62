_base_ = "../baselines/yolov5_n_short_visdrone.py"

model = dict(
    backbone=dict(type="LaplaceCSPDarknet", laplace_stages=(1, 2), guide_stages=(2, 3)),
    neck=dict(type="CLAUPAFPN", window=None),
)
