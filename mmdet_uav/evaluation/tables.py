"""Show scores to a person."""

from typing import Any

from mmdet_uav.core.console import console, say, table
from mmdet_uav.evaluation.scoring import by_protocol, figures

TITLES = {"visdrone": "VisDrone", "uavdt": "UAVDT", "coco": "COCO", "voc": "VOC"}
LABELS = {
    f"{figure}{size[0]}": f"{figure} {size}"
    for figure in ("AP", "AR")
    for size in ("small", "medium", "large")
}
CLASS_COLUMNS = {
    "visdrone": ("AP", "AP50"),
    "uavdt": (),
    "coco": ("AP", "AP50"),
    "voc": ("AP50", "precision", "recall"),
}
CAPS = {
    "visdrone": "at most {max_det} detections per image",
    "uavdt": "every detection, at IoU 0.7, whatever its class",
    "coco": "at most {max_det} detections per image and class",
    "voc": "at most {max_det} detections per image and class",
}


def print_scores(result: dict[str, Any]) -> None:
    """Print what `score` or `score_all` returned, protocols side by side, to standard error."""
    if "protocol" not in result:  # From `summarize_submission`.
        say(
            f"The {result['images']:,} images have no labels, so they were not scored. Their "
            f"result files are in {result['results']}"
        )
        return
    parts = by_protocol(result)
    _print_classes(parts)
    names = dict.fromkeys(name for part in parts for name in figures(part))
    rows = [
        [LABELS.get(name, name), *(_cell(part[name]) if name in part else "" for part in parts)]
        for name in sorted(names, key=lambda name: name.startswith("AR"))
    ]
    titles = [TITLES[part["protocol"]] for part in parts]
    console.print(table([f"All classes, {result['images']:,} images", *titles], rows))
    console.print()
    for title, part in zip(titles, parts, strict=True):
        say(f"{title} scores {CAPS[part['protocol']].format(**part)}.")
    if result.get("confidence") is not None:
        say(f"Precision and recall are at confidence {result['confidence']:.3f} (best mean F1).")

    for warning in result.get("warnings", ()):
        say(f"warning: {warning}")
    cap, most = parts[-1]["max_det"], result["most_objects"]
    if result["protocol"] == "visdrone" and cap != 500:
        say("warning: Official VisDrone figures use a cap of 500.")
    if cap is not None and cap < most:
        say(f"warning: The cap of {cap} is below the {most} objects of the fullest image.")
    if result["AP"] is None:
        say("warning: There are no objects to find, so the figures are undefined.")


def _print_classes(parts: list[dict[str, Any]]) -> None:
    classes = parts[-1]["per_class"]
    if not classes:
        return
    columns = [(part, name) for part in parts for name in CLASS_COLUMNS[part["protocol"]]]
    header = [f"{TITLES[part['protocol']]}\n{name}" for part, name in columns]
    rows = [
        [label, f"{row['N']:,}", *(_cell(part["per_class"][label][name]) for part, name in columns)]
        for label, row in classes.items()
    ]
    console.print(table(["Class", "Objects", *header], rows))
    console.print()


def _cell(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"
