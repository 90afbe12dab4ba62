# Trains on small crops around objects, and tests on whole images at the same scale.
_base_ = "./visdrone.py"

_train = [
    dict(type="ObjectCrop", size=_base_.input_size, crop=384),
    dict(type="JitterHSV", saturation=0.4, value=0.3),
]
train_dataloader = dict(batch_size=6, dataset=dict(pipeline=_train))

del _train
