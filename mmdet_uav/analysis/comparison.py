"""A comparison of models, with what the papers publish in columns of its own."""

import csv
import json
import statistics
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mmdet_uav.core.files import write_json
from mmdet_uav.core.text import as_cell, figure, markdown_table
from mmdet_uav.utils.outputs import OutputDirectory


class Row(NamedTuple):
    """A model to compare, and its published figures. `config` is None if we cannot train it."""

    name: str
    config: str | None
    params: float | None = None
    gflops: float | None = None
    AP50: float | None = None
    AP: float | None = None
    size: int | None = None


class PaperTable(NamedTuple):
    title: str
    rows: list[Row]


@cache
def paper_tables() -> dict[str, PaperTable]:
    tables = yaml.safe_load(Path(__file__).with_name("papers.yml").read_bytes())
    return {
        name: PaperTable(table["title"], [Row(*row) for row in table["rows"]])
        for name, table in tables.items()
    }


def summarise(row: Row, runs: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Return one flat row: the means over the seeds' runs, and the published figures."""
    summary: dict[str, Any] = {"name": row.name, "config": row.config, "seeds": len(runs)}
    for key in ("epochs", "input_size", "params", "gflops", "latency_ms", "AP50", "AP"):
        values = [run[key] for run in runs if run[key] is not None]
        summary[key] = statistics.mean(values) if values else None
        if key.startswith("AP"):
            summary[f"{key}_sd"] = statistics.stdev(values) if values[1:] else None
    published = {"params_m": row.params, "gflops": row.gflops, "AP50": row.AP50, "AP": row.AP}
    return summary | {f"paper_{key}": value for key, value in published.items()}


def cells(rows: Sequence[dict[str, Any]]) -> tuple[list[str], list[list[str]]]:
    """Return the header and rows for people to read, without the columns that are empty."""

    def spread(row: dict[str, Any], key: str) -> str:
        return figure(row[key]) + ("" if row[f"{key}_sd"] is None else f" ± {row[f'{key}_sd']:.1f}")

    columns = {
        "Model": [row["name"] for row in rows],
        "Epochs": [figure(row["epochs"], 0) for row in rows],
        "Input": [figure(row["input_size"], 0) for row in rows],
        "Params M": [figure(row["params"] and row["params"] / 1e6, 2) for row in rows],
        "GFLOPs": [figure(row["gflops"]) for row in rows],
        "ms": [figure(row["latency_ms"]) for row in rows],
        "AP50": [spread(row, "AP50") for row in rows],
        "AP": [spread(row, "AP") for row in rows],
        "Paper: M": [figure(row["paper_params_m"], 2) for row in rows],
        "Paper: GFLOPs": [figure(row["paper_gflops"]) for row in rows],
        "Paper: AP50": [figure(row["paper_AP50"]) for row in rows],
        "Paper: AP": [figure(row["paper_AP"]) for row in rows],
    }
    columns = {title: column for title, column in columns.items() if set(column) != {"-"}}
    return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]


def open_table_directory(path: Path) -> OutputDirectory:
    """Raise `UserError` unless `write_comparison` may write there. Call it before training."""
    outputs, names = OutputDirectory(path), ("table.json", "table.md", "table.csv")
    # Release 0.1.0.dev0 kept no manifest, and its tables must remain resumable.
    with suppress(OSError, ValueError):
        earlier = json.loads((path / "table.json").read_bytes())
        if isinstance(earlier, dict) and earlier.keys() == {"protocol", "rows", "notes"}:
            outputs.adopt(names, "table")
    outputs.require_replaceable(names)
    return outputs


def write_comparison(comparison: dict[str, Any], folder: Path) -> None:
    """Write `table.md`, `table.csv` and `table.json`, from `rows` and the `notes` on them."""
    rows, notes = comparison["rows"], "".join(f"- {note}\n" for note in comparison["notes"])
    lines = ([as_cell(v) if isinstance(v, str) else v for v in row.values()] for row in rows)
    with open_table_directory(folder).create_group("table") as directory:
        write_json(directory / "table.json", comparison)
        markdown = f"{markdown_table(*cells(rows))}\n{notes}"
        (directory / "table.md").write_text(markdown, encoding="utf-8")
        with (directory / "table.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([rows[0], *lines])
