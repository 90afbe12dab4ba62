# Kestrel-N, deeper and on more pixels, with augmentation for a long run.
_base_ = "./kestrel_n_visdrone.py"

model = dict(backbone=dict(blocks=[0, 1, 3, 5, 5]))

# The nested values are written out too, so that a plain Runner can train this file.
input_size = 1024
resolved_for = dict(input_size=input_size)
_base_.train_dataloader.dataset.pipeline = [
    dict(type="ObjectCrop", size=input_size, crop=384, zoom=(0.55, 1.4)),
    dict(type="Distort"),
    dict(type="JitterHSV", hue=0.05, saturation=0.6, value=0.3),
]
_base_.val_dataloader.dataset.pipeline[1].size = input_size
_base_.test_dataloader.dataset.pipeline[1].size = input_size
