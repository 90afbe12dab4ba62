_base_ = "./weighted.py"

model = dict(neck=dict(learn=False))
