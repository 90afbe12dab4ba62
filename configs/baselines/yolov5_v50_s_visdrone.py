_base_ = "./yolov5_v50_s_ucas_aod.py"

# The nested values are written out too, so that a plain Runner can train this file.
data_root = "data/visdrone"
resolved_for = dict(data_root=data_root, num_classes=10)
train_dataloader = val_dataloader = test_dataloader = dict(dataset=dict(data_root=data_root))
model = dict(
    bbox_head=dict(head_module=dict(num_classes=10), loss_cls=dict(loss_weight=0.5 * 10 / 80))
)
