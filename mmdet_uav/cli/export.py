"""`export`."""

import argparse

from mmdet_uav.cli import options
from mmdet_uav.cli.output import add_json_flag, emit


def add_commands(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("export", help="write a model for ONNX Runtime or OpenVINO")
    add = parser.add_argument
    add("model", help="a zoo name, a run's folder or a checkpoint")
    add("--out", required=True, metavar="PATH", help="a .onnx file; or a .xml file or a folder")
    add("--format", choices=["onnx", "openvino"], help="default: openvino for .xml, else onnx")
    add("--int8", action="store_true", help="quantise, and print the AP before and after")
    add("--data", help="INT8 is calibrated on its training split and scored on its validation one")
    add("--image", help="compare with PyTorch on this (default: one of --data, or a generated one)")
    add("--size", type=int, metavar="PIXELS", help="the input's long side (default: as trained)")
    add("--conf", type=float, metavar="C", help="the file's own threshold (default: the model's)")
    add("--max-det", type=int, metavar="N", help="detections an image (default: 500)")
    add("--device", choices=["cpu"], help=argparse.SUPPRESS)
    options.add_import_flag(parser)
    add_json_flag(parser)
    parser.set_defaults(run=_export)


def _export(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.export import export

    options.import_modules(args)
    names = ("format", "int8", "data", "image", "size", "conf", "max_det")
    emit(args, export(args.model, args.out, **options.given(args, *names)))
