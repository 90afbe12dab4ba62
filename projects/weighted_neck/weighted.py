_base_ = "mmdet_uav::kestrel/kestrel_n_visdrone.py"

custom_imports = dict(imports=["mmdet_uav.registry", "weighted_fpn"])
model = dict(neck=dict(type="WeightedFPN", learn=True))
