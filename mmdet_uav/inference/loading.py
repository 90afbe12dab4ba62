"""Opens any model in the runtime that was asked for, or in the fastest that keeps its answers."""

import ctypes
import hashlib
import re
from contextlib import suppress
from pathlib import Path

import mmdet_uav
from mmdet_uav import zoo
from mmdet_uav.core.console import say
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import get_writable_cache_dir, replacing
from mmdet_uav.core.runs import find_weights
from mmdet_uav.inference.agreement import gap, probe_input
from mmdet_uav.inference.card import Card
from mmdet_uav.inference.int8_check import find_int8_problem
from mmdet_uav.inference.libraries import installed, require
from mmdet_uav.inference.runtimes import (
    OnnxRuntime,
    OpenVinoRuntime,
    Runtime,
    Unfit,
    try_native_precision,
)
from mmdet_uav.utils.third_party import is_third_party

LIBRARIES = {"openvino": "openvino", "onnx": "onnxruntime"}  # The faster comes first.
RUNTIMES = ("auto", "torch", *LIBRARIES)
IR_NAME = "model.xml"  # In an OpenVINO export that is a folder.
CACHE_BYTES = 2 * 2**30


def exported_file(model: str | Path) -> Path | None:
    """Return the ONNX or OpenVINO file that `model` means, or None if it means something else."""
    path = Path(model).expanduser()
    if (path / IR_NAME).is_file() and not any(path.glob("*.pth")):
        return path / IR_NAME
    if path.suffix.lower() not in (".onnx", ".xml"):
        return None
    if not path.is_file():
        raise UserError(f"The model {model} does not exist.")
    return path


def shipped_int8(model: str | Path, device: str | None) -> Path | None:
    """Return this zoo model's INT8 export, if it has one and OpenVINO would run it on the CPU."""
    folder = zoo.folder(model)
    fits = folder and (folder / zoo.INT8).exists() and installed("openvino")
    return folder / zoo.INT8 if folder and fits and choose_device(device) == "cpu" else None


def open_runtime(
    model: str | Path, runtime: str = "auto", device: str | None = None, size: int | None = None
) -> Runtime:
    """Return `model` ready to run, at the long side `size` or else its own.

    A named runtime computes in float32. "auto" takes PyTorch in float16 on a GPU, else OpenVINO,
    else ONNX Runtime, else PyTorch; and it lets OpenVINO use the CPU's 16-bit type if the answers
    hold. There it also takes a zoo model's INT8 form, if that is accurate and faster on this CPU.
    """
    if runtime not in RUNTIMES:
        raise UserError(f"runtime must be one of {', '.join(RUNTIMES)}, not {runtime!r}.")
    _require_device(device)
    on_gpu = device not in (None, "cpu")
    if on_gpu and runtime == "openvino":
        raise UserError(f"OpenVINO runs on the CPU, not on {device}.")
    name = runtime
    if runtime == "auto":
        if int8_path := shipped_int8(model, device):
            if problem := find_int8_problem(int8_path):
                say(f"Using the float model: the INT8 form of {model} {problem}.")
            else:
                model = int8_path
        name = next((name for name in LIBRARIES if installed(LIBRARIES[name])), "openvino")

    if path := exported_file(model):
        if runtime == "torch" or (path.suffix.lower() == ".xml" and (runtime == "onnx" or on_gpu)):
            raise UserError(f"{model} cannot run that way. Leave out --runtime and --device.")
        name = "openvino" if path.suffix.lower() == ".xml" else "onnx" if on_gpu else name
        opened = _open(name, path, None, device)
        if opened.card.int8 and name == "openvino" and path.suffix.lower() == ".onnx":
            if runtime != "auto":
                raise UserError(f"{model} is INT8 for ONNX Runtime. Export with --format openvino.")
            opened = _open("onnx", path, None, device)
        _require_room(opened.card, size, model)
    elif runtime == "torch" or (
        runtime == "auto"
        and (on_gpu or not installed("onnx", LIBRARIES[name]) or (not device and _has_gpu()))
    ):
        return _in_torch(model, device, allow_half=runtime == "auto")
    else:
        require(LIBRARIES[name])
        try:
            opened = _compiled(model, name, device, size)
        except Unfit as error:
            if runtime != "auto":
                raise
            say(f"Using PyTorch. {error}")
            return _in_torch(model, device)
    with suppress(OSError):
        _trim(get_writable_cache_dir("compiled"))
    if runtime == "auto" and isinstance(opened, OpenVinoRuntime) and not opened.card.int8:
        try_native_precision(opened)
    return opened


def _require_device(device: str | None) -> None:
    if device is not None and not re.fullmatch(r"cpu|cuda(:\d+)?", device):
        raise UserError(f"device must be cpu, cuda or cuda:N, not {device!r}.")


def choose_device(device: str | None) -> str:
    """Return the device for PyTorch: the one named, if it exists, or else the best present."""
    _require_device(device)
    if device not in (None, "cpu"):
        import torch

        if (torch.device(device).index or 0) >= torch.cuda.device_count():
            raise UserError(f"There is no device {device}: torch sees no such GPU.")
    return device or ("cuda" if _has_gpu() else "cpu")


def _has_gpu() -> bool:
    for driver in ("libcuda.so.1", "nvcuda.dll"):  # Without one, torch need not be imported.
        with suppress(OSError):
            ctypes.CDLL(driver)
            import torch

            return torch.cuda.is_available()
    return False


def _open(name: str, path: Path, content: bytes | None, device: str | None) -> Runtime:
    if name == "openvino":
        return OpenVinoRuntime(path, content)
    return OnnxRuntime(path, content, device or "cpu")


def _in_torch(model: str | Path, device: str | None, allow_half: bool = False) -> Runtime:
    from mmdet_uav.inference.cuda_runtime import CudaRuntime
    from mmdet_uav.inference.network import TorchRuntime, fastest_network, load_model

    built, card = load_model(model)
    network, device = fastest_network(built, card), choose_device(device)
    if device == "cpu":
        return TorchRuntime(network, card)
    return CudaRuntime(network, card, device, allow_half)


def _require_room(card: Card, size: int | None, model: str | Path) -> None:
    if (size or card.input_size) > card.max_graph_size:
        raise Unfit(
            f"{model} has global attention, which outside PyTorch takes too much memory at sizes "
            f"over {card.max_graph_size}; tiles do not."
        )


def _compiled(model: str | Path, name: str, device: str | None, size: int | None) -> Runtime:
    """Run a checkpoint's graph: from the cache, or else traced, checked and stored there."""
    entry = _cache_entry(model, name)
    if entry and entry.exists():
        with suppress(UserError, OSError):  # A damaged entry is made again.
            opened = _open(name, entry, None, device)
            _require_room(opened.card, size, model)
            entry.touch()
            return opened

    from mmdet_uav.inference.fold import Network
    from mmdet_uav.inference.graph import wrap
    from mmdet_uav.inference.network import TorchRuntime, load_model, trace

    built, card = load_model(model)
    _require_room(card, size, model)
    content = wrap(trace(built, model), card, card.rule.conf)
    try:
        opened = _open(name, Path(model), content, device)
        probe = [probe_input(card)]
        agrees = gap(TorchRuntime(Network(built), card)(probe)[0], opened(probe)[0]).is_rounding
    except (RuntimeError, UserError) as error:
        raise Unfit(f"{LIBRARIES[name]} cannot run {model}: {error.__cause__ or error}") from error
    if not agrees:
        raise Unfit(f"{LIBRARIES[name]} does not give PyTorch's answers for {model}.")
    # A third party's code could change without the entry's name changing.
    if entry and not any(map(is_third_party, built.modules())):
        with suppress(OSError), replacing(entry) as scratch:
            scratch.write_bytes(content)
    return opened


def _cache_entry(model: str | Path, name: str) -> Path | None:
    """A file named for the checkpoint's bytes and for the code that turns them into a graph."""
    path = Path(find_weights(model)).expanduser()
    if str(model).startswith(("http://", "https://")):
        from mmdet_uav.utils.download import download_to_cache

        path = download_to_cache(str(model))
    if "://" in str(model) and not path.is_file():  # Such as `torchvision://`.
        digest = hashlib.sha256(str(model).encode())
    else:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    package = Path(mmdet_uav.__file__).parent
    for source in sorted((*package.glob("models/**/*.py"), *package.glob("inference/*.py"))):
        digest.update(source.read_bytes())
    with suppress(OSError):
        return get_writable_cache_dir("compiled") / f"{digest.hexdigest()[:32]}.{name}.onnx"
    return None


def _trim(folder: Path) -> None:
    """Delete the oldest files past `CACHE_BYTES`."""
    files, total = [], 0
    for path in folder.iterdir():
        with suppress(OSError):  # Another process may be trimming too.
            files.append((path.stat(), path))
    for stat, path in sorted(files, key=lambda file: -file[0].st_mtime):
        total += stat.st_size
        if total > CACHE_BYTES:
            with suppress(OSError):
                path.unlink()
