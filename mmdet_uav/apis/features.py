"""`mmdet-uav features`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from mmdet_uav.analysis.features import capture, channel_sheet, heat_map, main_layers
from mmdet_uav.core.console import console, say, table
from mmdet_uav.core.drawing import write_image
from mmdet_uav.core.errors import UserError, require_range
from mmdet_uav.core.images import read_image
from mmdet_uav.core.resize import MAX_SIZE, MIN_SIZE, fit_image
from mmdet_uav.inference.loading import choose_device, exported_file
from mmdet_uav.inference.network import load_model
from mmdet_uav.utils.file_names import fit_stem
from mmdet_uav.utils.outputs import OutputDirectory


def features(
    model: str | Path,
    image: str | Path,
    out: str | Path,
    *,
    layers: Sequence[str] | None = None,
    size: int | None = None,
    device: str | None = None,
) -> dict[str, Any]:
    """Draw layers' feature maps and heat maps into the folder `out`.

    Returns:
        `layers`: each one's `name`, `channels`, `stride`, and the paths of its `maps` and `heat`.
    """
    require_range("size", size, MIN_SIZE, MAX_SIZE)
    if exported_file(model):
        raise UserError(f"{model} is exported, so its layers have no names. Give its checkpoint.")
    image, outputs, device = Path(image).expanduser(), OutputDirectory(out), choose_device(device)
    source = read_image(image)
    built, card = load_model(model)
    pixels = fit_image(source, size or card.input_size, card.pad_value)[0]
    inputs = torch.from_numpy(pixels).permute(2, 0, 1)[None].to(device)
    inputs = built.to(device).data_preprocessor.normalize(inputs)
    captured = capture(built, inputs, layers or list(main_layers(built)))
    for name in layers or ():
        if name not in captured:
            raise UserError(f"The layer {name} gives no single feature map. Name one inside it.")

    rows = []
    with outputs.create_group(f"features/{image.stem}") as directory:
        for number, (name, maps) in enumerate(captured.items()):
            row = dict(name=name, channels=len(maps), stride=pixels.shape[1] // maps.shape[2])
            for kind, picture in (("maps", channel_sheet(maps)), ("heat", heat_map(maps, pixels))):
                suffix = f"_{number:02d}_{name}_{kind}.jpg"
                file_name = fit_stem(image.stem, suffix) + suffix
                write_image(directory / file_name, picture)
                row[kind] = str(outputs.path / file_name)
            rows.append(row)
    cells = ([str(row[key]) for key in ("name", "channels", "stride")] for row in rows)
    console.print(table(["Layer", "Channels", "Stride"], cells))
    say(f"Wrote {2 * len(rows)} pictures to {outputs.path}")
    return {"layers": rows}
