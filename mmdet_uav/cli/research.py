"""`table`, `report` and `features`."""

import argparse

from mmdet_uav.cli import options
from mmdet_uav.cli.output import add_json_flag, emit


def add_commands(commands: argparse._SubParsersAction) -> None:
    table = commands.add_parser("table", help="train and compare a paper's table, or any configs")
    add = table.add_argument
    add("configs", nargs="+", metavar="config", help="a config, or a table such as gcl-ablations")
    add("--out", required=True, metavar="DIR", help="for the runs and the table; resumed if used")
    add("--seeds", nargs="+", type=int, default=[0], metavar="N", help="default: 0")
    options.add_budget_flags(table)
    options.add_config_flags(table)
    table.set_defaults(run=_table)

    report = commands.add_parser("report", help="write a page of plots for one run or several")
    add = report.add_argument
    add("models", nargs="+", metavar="model", help="a run's folder; with --data, any model")
    add("--out", required=True, metavar="DIR", help="for index.html and the plots")
    add("--data", help="what to score on (default: each run's own data)")
    add("--split", help="default: the validation split")
    add("--conf", type=float, metavar="C", help="count mistakes above this (default: 0.25)")
    options.add_import_flag(report)
    report.set_defaults(run=_report)

    features = commands.add_parser("features", help="draw each layer's feature maps and heat map")
    add = features.add_argument
    add("model", help="a zoo name, a run's folder or a checkpoint")
    add("image")
    add("--out", required=True, metavar="DIR", help="where the pictures go")
    add("--layers", nargs="+", metavar="NAME", help="default: each block of the backbone and neck")
    add("--size", type=int, metavar="PIXELS", help="the input's long side (default: as trained)")
    options.add_import_flag(features)
    features.set_defaults(run=_features)

    for parser in (table, report, features):
        options.add_device_flag(parser)
        add_json_flag(parser)


def _table(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.table import table

    options.import_modules(args)
    keywords = options.given(args, *options.BUDGET, "seeds", "device")
    emit(args, table(args.configs, args.out, cfg_options=options.cfg_options(args), **keywords))


def _report(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.report import report

    options.import_modules(args)
    keywords = options.given(args, "data", "split", "conf", "device")
    emit(args, report(args.models, args.out, **keywords))


def _features(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.features import features

    options.import_modules(args)
    keywords = options.given(args, "layers", "size", "device")
    emit(args, features(args.model, args.image, args.out, **keywords))
