"""`mmdet-uav data ...`"""

import argparse
from typing import Any

from mmdet_uav.cli import options
from mmdet_uav.cli.output import add_json_flag, emit
from mmdet_uav.core.yapf_cache import fill_yapf_cache


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("data", help="check, browse, convert or download a data set")
    tools = parser.add_subparsers(metavar="TOOL", required=True)

    check = tools.add_parser("check", help="count the boxes and list every problem")
    check.set_defaults(run=_check)

    convert = tools.add_parser("convert", help="write a copy as COCO or YOLO")
    convert.add_argument("--to", required=True, choices=("coco", "yolo"))
    convert.add_argument("--out", required=True, metavar="D", help="a new or empty folder")
    convert.set_defaults(run=_convert)

    anchors = tools.add_parser("anchors", help="cluster anchors on the training boxes")
    anchors.add_argument(
        "--size", type=int, default=640, metavar="PIXELS", help="input size (%(default)s)"
    )
    anchors.add_argument(
        "--levels", type=int, default=3, metavar="N", help="of three anchors each (%(default)s)"
    )
    anchors.set_defaults(run=_anchors)

    for tool in (check, convert, anchors):
        tool.add_argument(
            "data", metavar="DATA", help="VisDrone, UAVDT, UCAS-AOD, COCO or YOLO data, as it is"
        )
        tool.add_argument("--classes", nargs="+", metavar="NAME", help="keep only these classes")

    download = tools.add_parser("download", help="fetch a public data set, or say where it is")
    download.add_argument("name", metavar="NAME", help="visdrone, uavdt or ucas-aod")
    download.add_argument("--out", metavar="D", help="where to put it (data/NAME)")
    download.add_argument("--splits", nargs="+", metavar="SPLIT", help="train, val, test-dev (all)")
    download.add_argument("--url", help="a mirror: the address of a folder that holds the zips")
    download.set_defaults(run=_download)

    browse = tools.add_parser("browse", help="draw augmented training samples with their boxes")
    add = browse.add_argument
    add("config", metavar="CONFIG", help="a config file, a shipped config's name or a zoo name")
    add("--out", default="work_dirs/browse", metavar="D", help="output directory (%(default)s)")
    add("--count", type=int, default=16, metavar="N", help="samples to draw (%(default)s)")
    add("--data", help="a data set, as it was downloaded or saved")
    add("--size", type=int, metavar="PIXELS", help="the input's long side")
    add("--tile", type=int, metavar="PIXELS", help="a tile's side, or 0 (default: from the data)")
    add("--seed", type=int, metavar="N")
    options.add_config_flags(browse)
    browse.set_defaults(run=_browse)

    for tool in (check, convert, anchors, download, browse):
        add_json_flag(tool)


def _check(args: argparse.Namespace) -> int:
    from mmdet_uav.apis.data import check_data

    result = check_data(args.data, args.classes)
    emit(args, result)
    return 0 if result["usable"] else 2


def _browse(args: argparse.Namespace) -> None:
    fill_yapf_cache()
    from mmdet_uav.apis.browse import browse_data

    options.import_modules(args)
    flags = options.given(args, "out", "count", "data", "size", "tile", "seed")
    emit(args, browse_data(args.config, cfg_options=options.cfg_options(args), **flags))


def _convert(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.data import convert_data

    emit(args, convert_data(args.data, args.to, args.out, args.classes))


def _anchors(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.data import fit_anchors

    result = fit_anchors(args.data, args.size, args.levels, args.classes)
    if not args.json:
        print(f"anchors = {result['anchors']}")
    emit(args, result)


def _download(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.data import download_data

    emit(args, download_data(args.name, args.out, args.splits, args.url))
