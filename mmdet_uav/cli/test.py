"""`test`, `info` and `models`."""

import argparse
import os

from mmdet_uav.cli import options
from mmdet_uav.cli.output import add_json_flag, emit
from mmdet_uav.cli.predict import add_runtime_flags
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.yapf_cache import fill_yapf_cache


def add_commands(commands: argparse._SubParsersAction) -> None:
    test = commands.add_parser("test", help="score a model")
    add = test.add_argument
    add("config", nargs="?", help="a config, for its data and test_cfg")
    add("model", help="a zoo name, a run's folder for its best weights, a checkpoint or an export")
    add("--data", help="a data set (default: the config's, else the one that the run trained on)")
    add("--split", help="such as test-dev (default: the validation split)")
    add("--size", type=int, metavar="PIXELS", help="the input's long side (default: as trained)")
    add("--protocol", choices=["visdrone", "uavdt", "coco", "voc"], help="default: the data's own")
    add("--max-det", type=int, metavar="N", help="detections an image (default: 500)")
    add("--results", metavar="DIR", help="write result files for a challenge; needs no labels")
    add("--out", metavar="FILE.pkl", help="dump the predictions, as MMDetection does")
    add("--show-dir", metavar="DIR", help="draw the detections")
    add("--work-dir", help="keep the log here")
    add_runtime_flags(
        test,
        "auto; 0 with --size",
        "auto for an export, tiles or a zoo model with an INT8 form; else PyTorch",
    )
    options.add_device_flag(test)
    options.add_config_flags(test)
    options.add_launcher_flags(test)
    add_json_flag(test)
    test.set_defaults(run=_test)

    info = commands.add_parser("info", help="count a model's parameters and GFLOPs")
    info.add_argument("model", help="a config, zoo name, run's folder, checkpoint or export")
    info.add_argument("--size", type=int, metavar="PIXELS", help="the side of the square input")
    options.add_config_flags(info)
    add_json_flag(info)
    info.set_defaults(run=_info)

    models = commands.add_parser("models", help="list the trained models that ship")
    add_json_flag(models)
    models.set_defaults(run=_models)


def _models(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.models import cells, models
    from mmdet_uav.core.console import console, say, table

    records = models()
    console.print(table(*cells(records)))
    say(
        "AP is COCO-style and official AP is VisDrone's, on all 548 validation images.\n"
        "The weights were trained on VisDrone, whose terms are for research."
    )
    emit(args, records)


def _overrides(args: argparse.Namespace) -> dict | None:
    return options.cfg_options(args) if args.cfg_options else None  # Parsing imports MMEngine.


def _test(args: argparse.Namespace) -> None:
    if args.model.endswith(".py"):
        raise UserError("A config holds no weights. Give a checkpoint after it.")
    fill_yapf_cache()
    from mmdet_uav.apis.test import test

    options.import_modules(args)
    names = ["config", "data", "split", "size", "protocol", "max_det", "results", "out"]
    names += ["show_dir", "work_dir", "device", "launcher", "runtime", "tile", "overlap"]
    scores = test(args.model, cfg_options=_overrides(args), **options.given(args, *names))
    if os.environ.get("RANK", "0") == "0":
        emit(args, scores)


def _info(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.info import info
    from mmdet_uav.core.console import say

    options.import_modules(args)
    cost = info(args.model, size=args.size, cfg_options=_overrides(args))
    side, attention = cost["input_size"], cost["gflops_attention"]
    say(f"Parameters  {cost['params']:,} ({cost['params_fused']:,} with BN folded)")
    say(
        f"GFLOPs      {cost['gflops']:.2f} at {side} x {side}"
        + (f", of which attention {attention:.2f}" if attention else "")
    )
    if cost["classes"]:
        say(f"Classes     {', '.join(cost['classes'])}")
    emit(args, cost)
