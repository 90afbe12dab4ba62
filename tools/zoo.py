"""Adds a finished run to the zoo, and rewrites the files that are built from the zoo's records.

python tools/zoo.py --add NAME RUN CONFIG --data DATA --sample DATA --hardware TEXT [--int8]
python tools/zoo.py --rescore NAME --data DATA --sample DATA [--int8]
python tools/zoo.py --test-dev NAME --data DATA
python tools/zoo.py
"""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from mmengine.utils import apply_to
from torch import Tensor

from mmdet_uav import zoo
from mmdet_uav.analysis.trial import Trial
from mmdet_uav.apis.configs import find_config, load_config
from mmdet_uav.apis.export import export
from mmdet_uav.apis.models import cells, models
from mmdet_uav.core.runs import BEST, epoch_files
from mmdet_uav.core.text import figure, markdown_table
from mmdet_uav.datasets.source import open_data
from mmdet_uav.engine.checkpoint import load_weights, write_checkpoint
from mmdet_uav.engine.snapshot import weights_only
from mmdet_uav.engine.trees import plain
from mmdet_uav.evaluation.confidence import select_confidence_threshold
from mmdet_uav.evaluation.scoring import figures

REPOSITORY = Path(__file__).resolve().parents[1]
FAMILIES = {
    "kestrel": ("Kestrel", None),
    "gcl_yolo": (
        "GCL-YOLO",
        "GCL-YOLO: A GhostConv-Based Lightweight YOLO Network for UAV Small Object Detection",
    ),
    "lc_yolo": (
        "LC-YOLO",
        "LC-YOLO: A Lightweight Model with Efficient Utilization of Limited Detail Features for "
        "Small Object Detection",
    ),
    "baselines": ("Baselines", None),
}


def _scores(trial: Trial) -> dict[str, Any]:
    return {protocol: figures(trial.scores(protocol)) for protocol in ("coco", "visdrone")}


def _score_sample(trial: Trial, sample_root: str) -> dict[str, Any]:
    """Score only the validation images of the tests' sample, whose result the tests check."""
    names = {record.name for record in open_data(sample_root).scored()}
    pairs = zip(trial.records, trial.predictions, strict=True)
    records, predictions = zip(*(pair for pair in pairs if pair[0].name in names), strict=True)
    scores = _scores(replace(trial, records=list(records), predictions=list(predictions)))
    return {protocol: {key: own[key] for key in ("AP", "AP50")} for protocol, own in scores.items()}


def _origin(name: str) -> dict[str, Any]:
    """How a zoo model was trained. The record is copied, since that model may be replaced."""
    record = zoo.record(name)
    origin = {key: record[key] for key in ("config", "commit", "seed", "budget", "hardware")}
    return origin | {"train_images": record["data"]["train_images"]}


def add(name: str, run: Path, config: str, args: argparse.Namespace) -> None:
    checkpoint = weights_only(load_weights(run))
    last = load_weights(epoch_files(run)[0] if run.is_dir() else run)["meta"]
    # The config says how detections are selected. The record scores the model that way.
    checkpoint["meta"]["model"]["test_cfg"] = plain(load_config(config).model.test_cfg)
    checkpoint["meta"].update(score=None, scores=None)
    checkpoint["state_dict"] = apply_to(
        checkpoint["state_dict"],
        lambda x: isinstance(x, Tensor) and x.is_floating_point(),
        lambda x: x.half().contiguous(),
    )
    head = subprocess.check_output(["git", "rev-parse", args.commit], cwd=REPOSITORY, text=True)
    record = {
        "config": find_config(config).resolve().relative_to(REPOSITORY).as_posix(),
        "commit": head.strip(),
        "seed": last["seed"],
        "data": {
            "name": "VisDrone2019-DET",
            "train_images": len(open_data(args.data).split("train")),
            "checkpoint_chosen_on_val": run.is_dir(),
            "recompressed": args.recompressed,
            "terms": "VisDrone's, for research",
        },
        "budget": {
            "minutes": round(last["seconds"] / 60),
            "epochs": last["epoch"],
            "chosen_epoch": checkpoint["meta"]["epoch"],
            "started_from": args.started_from and _origin(args.started_from),
        },
        "recipe": args.recipe,
        "hardware": args.hardware,
    }
    write_entry(name, checkpoint, record, args)


def write_entry(name: str, checkpoint: dict, record: dict, args: argparse.Namespace) -> None:
    """Score `checkpoint` on `args.data`, and replace the zoo's entry with it and its record."""
    with tempfile.TemporaryDirectory() as scratch:
        (directory := Path(scratch, name)).mkdir()
        write_checkpoint(checkpoint, directory / BEST)
        default = exact = Trial.run(name, directory, args.data, device="cpu", runtime="openvino")
        threshold = select_confidence_threshold(exact.records, exact.predictions)
        checkpoint["meta"]["confidence_threshold"] = threshold
        write_checkpoint(checkpoint, directory / BEST)
        if args.int8:
            export(directory, directory / zoo.INT8, int8=True, data=args.data)
            default = Trial.run(name, directory / zoo.INT8, args.data, device="cpu")
        record["data"]["val_images"] = len(exact.records)
        record |= {
            "input_size": exact.input_size,
            "params": exact.cost["params"],
            "gflops": exact.cost["gflops"],
            "runtime": default.runtime,
            "confidence_threshold": threshold,
            "scores": _scores(default),
            "float_scores": _scores(exact),
            "regression_scores": _score_sample(default, args.sample),
            "test_dev_scores": None,
            "sha256": {
                path.name: hashlib.sha256(path.read_bytes()).hexdigest()
                for path in sorted(directory.iterdir())
            },
        }
        shutil.rmtree(zoo.ROOT / name, ignore_errors=True)
        shutil.copytree(directory, zoo.ROOT / name)
    _write_record(name, record)


def score_test_dev(name: str, data_root: str) -> None:
    """Add the test-dev scores of a finished entry, on the path that its other scores took."""
    int8_path = zoo.ROOT / name / zoo.INT8
    model = int8_path if int8_path.exists() else zoo.ROOT / name
    trial = Trial.run(name, model, data_root, "test-dev", "cpu", runtime="openvino")
    _write_record(name, zoo.record(name) | {"test_dev_scores": _scores(trial)})


def _write_record(name: str, record: dict) -> None:
    (zoo.ROOT / name / zoo.RECORD).write_text(json.dumps(record, indent=2) + "\n")


def _metafile(family: str) -> dict[str, Any]:
    title, paper = FAMILIES[family]
    collection: dict[str, Any] = {"Name": title, "README": "docs/models.md"}
    if paper:
        collection["Paper"] = {"Title": paper}
    trained = {record["config"]: (name, record) for name, record in models().items()}
    entries = []
    for path in sorted((REPOSITORY / "configs" / family).rglob("*.py")):
        config = path.relative_to(REPOSITORY).as_posix()
        entry: dict[str, Any] = {"Name": path.stem, "In Collection": title, "Config": config}
        if config in trained:
            name, record = trained[config]
            data, scores = record["data"], record["float_scores"]["coco"]
            entry["Alias"], entry["Weights"] = name, f"mmdet-uav://{name}"
            entry["Metadata"] = {
                "Parameters": record["params"],
                "Epochs": zoo.spent(record, "epochs"),
                "Training Data": f"{data['name']}, {data['train_images']} training images",
                "Training Resources": record["hardware"],
            }
            metrics = {"box AP": round(scores["AP"], 1), "box AP50": round(scores["AP50"], 1)}
            scored_on = f"{data['name']}, {data['val_images']} validation images"
            entry["Results"] = [
                {"Task": "Object Detection", "Dataset": scored_on, "Metrics": metrics}
            ]
        entries.append(entry)
    return {"Collections": [collection], "Models": entries}


def _format_details(name: str, record: dict[str, Any]) -> list[str]:
    scores = record.get("test_dev_scores") or {"coco": {}, "visdrone": {}}
    values = [
        scores[protocol].get(key) for protocol in ("coco", "visdrone") for key in ("AP", "AP50")
    ]
    threshold = figure(record.get("confidence_threshold"), 2)
    return [name, f"{record['data']['train_images']:,}", threshold, *map(figure, values)]


def built_files() -> dict[Path, str]:
    """Return what each file that depends on the records or the configs should hold."""
    trees = {f"configs/{family}/metafile.yml": _metafile(family) for family in FAMILIES}
    trees["model-index.yml"] = {"Import": list(trees)}
    files = {
        REPOSITORY / path: f"# Written by tools/zoo.py.\n{yaml.safe_dump(tree, sort_keys=False)}"
        for path, tree in trees.items()
    }
    page = REPOSITORY / "docs" / "models.md"
    table = markdown_table(*cells(models()))
    files[page] = re.sub(r"(?m)^\| Name \| Params.*\n(\|.*\n)*", table, page.read_text("utf-8"))
    header = ["Model", "Training images", "Default threshold"]
    header += [f"Test-dev {kind}{key}" for kind in ("", "official ") for key in ("AP", "AP50")]
    rows = [_format_details(name, record) for name, record in models().items()]
    table = markdown_table(header, rows)
    files[page] = re.sub(r"(?m)^\| Model \| Training images.*\n(\|.*\n)*", table, files[page])
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--add", nargs=3, metavar=("NAME", "RUN", "CONFIG"))
    parser.add_argument("--rescore", metavar="NAME", help="keep its weights and their history")
    parser.add_argument("--test-dev", metavar="NAME", help="only once its weights are final")
    parser.add_argument("--data", help="the VisDrone root that the run trained on")
    parser.add_argument("--sample", help="the VisDrone sample that the tests score")
    parser.add_argument("--recipe", help="how the training departed from the config")
    parser.add_argument("--hardware", help="what it trained on")
    parser.add_argument("--commit", default="HEAD", help="what it trained with")
    parser.add_argument("--started-from", help="a zoo model, whose training then counts too")
    parser.add_argument("--recompressed", action="store_true", help="the training images were")
    parser.add_argument("--int8", action="store_true", help="make INT8 its default on a CPU")
    args = parser.parse_args()
    if args.add:
        if not (args.data and args.sample and args.hardware):
            parser.error("--add needs --data, --sample and --hardware")
        add(args.add[0], Path(args.add[1]), args.add[2], args)
    if args.rescore:
        write_entry(args.rescore, load_weights(args.rescore), zoo.record(args.rescore), args)
    if args.test_dev:
        score_test_dev(args.test_dev, args.data)
    for path, text in built_files().items():
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
