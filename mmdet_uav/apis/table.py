"""`mmdet-uav table`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mmdet_uav.analysis.comparison import (
    Row,
    cells,
    open_table_directory,
    paper_tables,
    summarise,
    write_comparison,
)
from mmdet_uav.analysis.trial import Trial
from mmdet_uav.apis.configs import find_config, is_shipped, load_config
from mmdet_uav.apis.train import train
from mmdet_uav.core import console
from mmdet_uav.core.errors import UserError, did_you_mean
from mmdet_uav.core.files import write_json
from mmdet_uav.core.runs import epoch_files
from mmdet_uav.datasets.cache import digest
from mmdet_uav.datasets.migration import fingerprint
from mmdet_uav.datasets.source import open_data
from mmdet_uav.engine.checkpoint import load_weights
from mmdet_uav.engine.trees import differences, plain

SETTINGS, RESULT = "table_settings.json", "table_result.json"  # In each run's folder.


def table(
    configs: str | Sequence[str | Path],
    out: str | Path,
    *,
    data: str | Path | None = None,
    seeds: Sequence[int] = (0,),
    epochs: int | None = None,
    minutes: float | None = None,
    batch: int | None = None,
    size: int | None = None,
    cfg_options: Mapping[str, Any] | None = None,
    device: str | None = None,
) -> dict[str, Any]:
    """Train and measure a paper's table, or any configs, under one budget for each run.

    Called again, it goes on where it stopped. The table is written anew after every run.

    Returns:
        What `table.json` holds: `protocol`, `notes`, and `rows` with the means over the seeds.
    """
    rows, sources = _rows([configs] if isinstance(configs, str | Path) else configs)
    folder, seeds = Path(out).expanduser(), list(dict.fromkeys(seeds))
    jobs = [(row, seed) for seed in seeds for row in rows if row.config]
    if not jobs:
        raise UserError("A table needs a config and a seed.")
    open_table_directory(folder)
    budget: dict[str, Any] = dict(epochs=epochs, minutes=minutes, batch=batch)
    settings: dict[Row, dict[str, Any]] = {}
    sets, identity = {}, {}
    for row in dict(jobs):  # Every mistake comes out before the first of many hours.
        cfg = load_config(str(row.config), cfg_options)
        sets[row] = source = open_data(data or cfg.data_root, cfg.classes)
        settings[row] = budget | {"size": size or row.size, "cfg_options": plain(cfg_options or {})}
        digests = dict(data=fingerprint(source.split("train")), config=digest(cfg.pretty_text))
        identity[row] = settings[row] | digests
        for seed in seeds:
            _require_same(_run_folder(folder, row, seed), identity[row])
    protocol = "voc" if all(source.protocol == "voc" for source in sets.values()) else "coco"

    results: dict[Row, list[dict]] = {row: [] for row in rows}
    for number, (row, seed) in enumerate(jobs, 1):
        run = _run_folder(folder, row, seed)
        console.say(f"Run {number} of {len(jobs)}: {row.name}, seed {seed}")
        if not (run / RESULT).exists():
            run.mkdir(parents=True, exist_ok=True)
            write_json(run / SETTINGS, identity[row])
            place: dict[str, Any] = dict(data=data, work_dir=run, seed=seed, device=device)
            train(str(row.config), resume=bool(epoch_files(run)), **place, **settings[row])
            write_json(run / RESULT, _measure(run, data or sets[row].root, device))
        result = json.loads((run / RESULT).read_bytes())
        results[row].append(result | result[protocol])
        comparison: dict[str, Any] = {
            "protocol": protocol,
            "rows": [summarise(row, runs) for row, runs in results.items()],
            "notes": _notes(protocol, results, sources, minutes, len(jobs) - number),
        }
        write_comparison(comparison, folder)
    console.console.print(console.table(*cells(comparison["rows"])))
    console.say("\n".join([*comparison["notes"], f"Wrote {folder / 'table.md'}"]))
    return comparison


def _rows(names: Sequence[str | Path]) -> tuple[list[Row], list[str]]:
    """Return the rows that tables' and configs' names mean, and where their figures are from."""
    tables, sources = paper_tables(), []
    rows: dict[str, Row] = {}
    for name in map(str, names):
        if name in tables:
            named, origins = tables[name].rows, [tables[name].title]
        else:
            try:
                path = find_config(name)
            except UserError as error:
                hint = did_you_mean(name, tables) or f" The tables are {', '.join(tables)}."
                raise UserError(f"{error}{hint}") from error
            known = [(r, t.title) for t in tables.values() for r in t.rows if r.config == path.stem]
            row, origin = known[0] if known and is_shipped(path) else (Row(path.stem, name), None)
            named, origins = [row._replace(size=None)], [origin] if origin else []
        sources += origins
        for row in named:
            other = rows.setdefault(Path(row.config).stem if row.config else row.name, row)
            if row.config and find_config(row.config) != find_config(str(other.config)):
                raise UserError(f"{row.config} and {other.config} need different file names.")
    return list(rows.values()), list(dict.fromkeys(sources))


def _run_folder(folder: Path, row: Row, seed: int) -> Path:
    return folder / f"{Path(str(row.config)).stem}_seed{seed}"


def _require_same(run: Path, settings: dict[str, Any]) -> None:
    if not any(run.glob("*.pth")) and not (run / RESULT).exists():
        return
    earlier = json.loads((run / SETTINGS).read_bytes()) if (run / SETTINGS).exists() else {}
    for key, _, _ in differences(earlier, settings):
        raise UserError(
            f"{run} was trained with other settings (`{key}`), so it would not compare. Repeat "
            "the earlier ones, delete that folder, or choose another --out."
        )


def _measure(run: Path, data: str | Path, device: str | None) -> dict[str, Any]:
    trial = Trial.run(run.name, run, data, device=device)
    trained, scored = len(trial.source.split("train")), len(trial.records)
    chose = ", which also chose the checkpoint" * (trial.records == trial.source.split("val"))
    return {
        "coco": {key: trial.coco[key] for key in ("AP50", "AP")},
        "voc": {"AP50": trial.scores("voc")["AP50"], "AP": None},
        "epochs": load_weights(epoch_files(run)[0])["meta"]["epoch"],
        "input_size": trial.input_size,
        "params": trial.cost["params"],
        "gflops": trial.cost["gflops"],
        "latency_ms": trial.latency,
        "runtime": trial.runtime,
        "images": f"{trained:,} images and scored on {scored:,}{chose}",
    }


def _notes(
    protocol: str,
    results: dict[Row, list[dict]],
    sources: list[str],
    minutes: float | None,
    left: int,
) -> list[str]:
    runs = [run for own in results.values() for run in own]
    images, runtimes = ("; ".join(sorted({r[key] for r in runs})) for key in ("images", "runtime"))
    seeds = max(map(len, results.values()))
    notes = [
        f"Ours: {protocol.upper()}-style AP, with 500 detections. Trained on {images}.",
        f"Each run had at most {minutes:g} minutes." if minutes else "",
        f"Mean ± standard deviation over {seeds} seeds." if seeds > 1 else "One seed.",
        f"GFLOPs are for a square input. ms is from an array to boxes, in {runtimes}.",
        f"Paper: as published, for its own data and budget, in {'; '.join(sources)}."
        * bool(sources),
        f"Runs still to do: {left}." * bool(left),
    ]
    return list(filter(None, notes))
