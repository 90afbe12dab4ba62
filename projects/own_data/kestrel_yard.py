_base_ = "mmdet_uav::kestrel/kestrel_n_visdrone.py"

data_root = "yard/data.yaml"
classes = ["bus", "car"]  # The data's tanks are left out. None keeps every class.
input_size = 160
train_cfg = dict(max_epochs=8)
