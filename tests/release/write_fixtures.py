"""Writes the files that `test_stored_files.py` opens. Run it with a release's code on the path.

python write_fixtures.py OUTPUT_DIRECTORY
"""

import json
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import torch

from mmdet_uav import Detector
from mmdet_uav.apis.export import export
from mmdet_uav.apis.train import train
from tests.builders import make_visdrone

OPTIONS = {
    "data_root": "data",
    "model.backbone.widths": [8] * 5,
    "model.backbone.blocks": [0] * 5,
    "model.neck.in_channels": [8] * 3,
    "model.bbox_head.in_channels": [8] * 2,
    "model.test_cfg.score_thr": 0.0,
    "optim_wrapper.precision": "float32",
}
SGD = dict(type="SGD", lr=0.001, momentum=0.9, weight_decay=0.0005, foreach=True)
OPTIMIZERS = {"muon": {}, "sgd": {f"optim_wrapper.optimizer.{k}": v for k, v in SGD.items()}}


def write_fixtures(output_directory):
    make_visdrone(Path("data"))
    for name, options in OPTIMIZERS.items():
        settings = dict(epochs=3, batch=2, size=64, device="cpu", cfg_options=OPTIONS | options)
        train("kestrel_n_visdrone", work_dir=name, **settings)
        (run := output_directory / name).mkdir(parents=True)
        shutil.copy(f"{name}/epoch_2.pth", run)
        shutil.copy(f"{name}/resolved_config.py", run)
        final_state = torch.load(f"{name}/epoch_3.pth")["ema_state_dict"]
        torch.save(final_state, output_directory / f"{name}_final_state.pt")
    shutil.copy("muon/best.pth", output_directory)
    for name in ("model.onnx", "model.xml"):
        export("muon/best.pth", output_directory / name)
    image = "data/VisDrone2019-DET-val/images/0000.jpg"
    detections = Detector("muon/best.pth", conf=None, runtime="torch")(image)[:5]
    expected = dict(xyxy=detections.xyxy.tolist(), scores=detections.confidence.tolist())
    (output_directory / "detections.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    output_directory = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as directory, chdir(directory):
        write_fixtures(output_directory)
