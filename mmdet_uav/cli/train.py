"""`demo`, `train` and `run`."""

import argparse

from mmdet_uav.cli import options
from mmdet_uav.cli.output import add_json_flag, emit
from mmdet_uav.core.yapf_cache import fill_yapf_cache


def add_commands(commands: argparse._SubParsersAction) -> None:
    demo = commands.add_parser("demo", help="train and test on generated scenes, in minutes")
    demo.add_argument("--work-dir", help="where everything goes (default: work_dirs/demo)")
    options.add_device_flag(demo)
    add_json_flag(demo)
    demo.set_defaults(run=_demo)

    train = commands.add_parser("train", help="train a config")
    add = train.add_argument
    add("config", help="a config file, a shipped config's name, or a zoo model to fine-tune")
    options.add_budget_flags(train)
    add("--work-dir", help="where the run goes (default: work_dirs/<the config's name>)")
    add("--tile", type=int, metavar="PIXELS", help="a tile's side, or 0 (default: from the data)")
    add("--seed", type=int, metavar="N")
    add("--weights", metavar="MODEL", help="fine-tune these, on other classes too")
    add("--resume", nargs="?", const="auto", metavar="CHECKPOINT", help="continue a run")
    add("--amp", action="store_true", help="mixed precision wherever the hardware has it (default)")
    add("--auto-scale-lr", action="store_true", help="scale the learning rate by the total batch")
    options.add_device_flag(train)
    options.add_config_flags(train)
    options.add_launcher_flags(train)
    train.set_defaults(run=_train)

    script = commands.add_parser("run", help="run one of MMYOLO's or MMDetection's own scripts")
    script.add_argument("script", help="a file, or a script of theirs such as mmyolo::train.py")
    script.add_argument("arguments", nargs=argparse.REMAINDER, help="the script's own")
    script.set_defaults(run=_script)


def _script(args: argparse.Namespace) -> None:
    fill_yapf_cache()
    from mmdet_uav.apis.launch import run_script

    run_script(args.script, args.arguments)


def _demo(args: argparse.Namespace) -> None:
    from mmdet_uav.apis.demo import demo

    emit(args, demo(args.work_dir, args.device))


def _train(args: argparse.Namespace) -> None:
    fill_yapf_cache()
    from mmdet_uav.apis.train import train

    options.import_modules(args)
    overrides = options.cfg_options(args)
    if args.amp:
        overrides["optim_wrapper.precision"] = "auto"
    if args.auto_scale_lr:
        overrides["auto_scale_lr.enable"] = True
    names = ("work_dir", "tile", "seed", "weights", "device", "launcher")
    train(
        args.config,
        **options.given(args, *options.BUDGET, *names),
        resume=args.resume == "auto" or args.resume or False,
        cfg_options=overrides,
    )
