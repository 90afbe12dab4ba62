"""Keeps users' names plain text in the files that we write."""

import re
from collections.abc import Iterable, Sequence


def as_cell(text: str) -> str:
    """Return a name as valid Unicode that a spreadsheet does not run as a formula."""
    text = text.encode(errors="backslashreplace").decode()  # File names need not be UTF-8.
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula else text


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    r"""Return a table whose first column is left-aligned, and whose cells hold no markup.

    Example:
        >>> print(markdown_table(["Name", "AP"], [["a|<b>", "1.5"]]), end="")
        | Name | AP |
        |---|--:|
        | a\|\<b\> | 1.5 |
    """
    markup = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")
    lines = [
        "| " + " | ".join(markup.sub(r"\\\g<0>", " ".join(cell.split())) for cell in row) + " |"
        for row in (header, *rows)
    ]
    lines.insert(1, "|---|" + "--:|" * (len(header) - 1))
    return "\n".join(lines) + "\n"


def figure(value: float | None, digits: int = 1) -> str:
    """Return a number for a table, or a dash where there is none."""
    return "-" if value is None else f"{value:.{digits}f}"
