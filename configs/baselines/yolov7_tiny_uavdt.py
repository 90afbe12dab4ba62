_base_ = "./yolov7_tiny_visdrone.py"

# The nested values are written out too, so that a plain Runner can train this file.
data_root = "data/uavdt"
resolved_for = dict(data_root=data_root, num_classes=3)
train_dataloader = val_dataloader = test_dataloader = dict(dataset=dict(data_root=data_root))
model = dict(
    bbox_head=dict(head_module=dict(num_classes=3), loss_cls=dict(loss_weight=0.5 * 3 / 80))
)
