"""`predict`, and the flags of `Detector` that `test` shares."""

import argparse
import signal

from mmdet_uav.cli import options
from mmdet_uav.cli.output import add_json_flag, emit


def _tile(text: str) -> int | str:
    if text != "auto" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"give a number of pixels, 0 or auto, not {text!r}")
    return text if text == "auto" else int(text)


def add_runtime_flags(parser: argparse.ArgumentParser, tile: str, runtime: str) -> None:
    """`tile` and `runtime` describe the command's defaults."""
    add = parser.add_argument
    add("--tile", type=_tile, metavar="PIXELS", help=f"a tile's side, 0 or auto (default: {tile})")
    add("--overlap", type=int, metavar="PIXELS", help="of tiles (default: a fifth of one)")
    add("--runtime", choices=["auto", "torch", "onnx", "openvino"], help=f"default: {runtime}")


def add_commands(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("predict", help="detect in photos and videos")
    add = parser.add_argument
    add("model", help="a zoo name such as kestrel-n, a run's folder, a checkpoint or an export")
    add("sources", nargs="+", metavar="source", help="an image, a video, a folder or a glob")
    add("--out", required=True, metavar="DIR", help="where the results go")
    add("--format", choices=["json", "visdrone", "coco", "yolo", "csv"], help="default: json")
    add("--conf", type=float, metavar="C", help="keep scores above this (default: the model's)")
    add("--iou", type=float, help="the overlap at which NMS drops a box (default: the model's)")
    add("--max-det", type=int, metavar="N", help="detections an image (default: 500 for each tile)")
    add("--size", type=int, metavar="PIXELS", help="the input's long side (default: as trained)")
    add_runtime_flags(parser, "auto, from the objects found", "auto, the fastest here")
    add("--batch", type=int, metavar="N", help="images or tiles at once (default: 4)")
    add("--draw", action="store_true", help="also write a drawn copy of each source")
    add("--track", action="store_true", help="give the objects in a video lasting ids")
    options.add_device_flag(parser)
    options.add_import_flag(parser)
    add_json_flag(parser)
    parser.set_defaults(run=_predict)


def _predict(args: argparse.Namespace) -> int:
    from mmdet_uav.apis.predict import predict

    options.import_modules(args)
    names = ["format", "conf", "iou", "max_det", "size", "tile", "overlap", "runtime", "batch"]
    names += ["draw", "track", "device"]
    # SIGTERM, from `docker stop` or a scheduler, keeps the finished results as Ctrl-C does.
    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        summary = predict(args.model, args.sources, args.out, **options.given(args, *names))
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
    emit(args, summary)
    return 1 if summary["failed"] else 0
