"""What a person reads while a command runs. All of it goes to standard error."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeRemainingColumn,
)
from rich.table import Table

MAX_UNWRAPPED_NAME = 24  # In characters.

# Markup is off so that class and file names such as "[red]" stay text.
console = Console(stderr=True, markup=False, emoji=False, highlight=False)
if not console.is_terminal:  # A pipe or a file has no width, and its rows must stay whole.
    console.width = 10_000


def say(message: str) -> None:
    """Print one message, unwrapped so that paths in it can be copied."""
    console.print(message, soft_wrap=True)


def progress_bar() -> Progress:
    """A bar with the time left. It shows only on a terminal, and vanishes when done."""
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    """A compact table: the first column left-aligned, the others right-aligned."""
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    rows = list(rows)
    # In a narrow terminal the other columns give way, so that a name can be copied whole.
    is_short = all(len(row[0]) <= MAX_UNWRAPPED_NAME for row in rows)
    result.add_column(header[0], overflow="fold", no_wrap=is_short)
    for title in header[1:]:
        result.add_column(title, justify="right", overflow="fold")
    for row in rows:
        result.add_row(*row)
    return result
