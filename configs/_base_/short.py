# The one recipe of the zoo's YOLO models. It is Kestrel's, at their 640 pixels: their papers'
# recipes learn little in two hours on a CPU.
_base_ = ["./datasets/visdrone_crops.py", "./schedules/muon.py", "./runtime.py"]

train_cfg = dict(max_epochs=75, val_interval=15)
train_dataloader = dict(batch_size=8)
optim_wrapper = dict(paramwise_cfg=dict(custom_keys={"convs_pred": dict(decay_mult=0)}))
