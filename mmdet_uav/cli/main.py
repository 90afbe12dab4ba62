"""The `mmdet-uav` command."""

import argparse
import sys
from collections.abc import Sequence

from mmdet_uav import __version__
from mmdet_uav.cli import data, evaluate, export, predict, research, test, train
from mmdet_uav.core.errors import UserError

# Each has `add_commands(commands)`; a command sets `run`, which returns an exit status or None.
COMMAND_MODULES = (train, test, evaluate, predict, export, data, research)

LIBGL_REMEDY = (
    "OpenCV needs system libraries that this machine lacks ({error}). On Debian or Ubuntu run "
    "`apt-get install libgl1 libglib2.0-0`; on Fedora, `dnf install mesa-libGL glib2`."
)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mmdet-uav", description="Find small objects in drone images."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for module in COMMAND_MODULES:
        module.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status: 2 for a mistake that the user can fix."""
    args = build_parser().parse_args(argv)
    try:
        return args.run(args) or 0
    except (UserError, OSError) as error:
        message = str(error)
    except ImportError as error:
        if not any(name in str(error) for name in ("libGL", "libglib", "libgthread", "libxcb")):
            raise
        message = LIBGL_REMEDY.format(error=error)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    print(f"error: {message}", file=sys.stderr)
    return 2
