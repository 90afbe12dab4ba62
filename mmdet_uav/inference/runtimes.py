"""ONNX Runtime and OpenVINO, each running the bare network of an exported file."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from mmdet_uav.core.errors import UserError
from mmdet_uav.core.files import get_writable_cache_dir
from mmdet_uav.core.machine import core_count
from mmdet_uav.core.postprocess import Dense, Selection
from mmdet_uav.inference.agreement import gap, probe_input
from mmdet_uav.inference.card import DENSE, KEY, PIXELS, Card
from mmdet_uav.inference.libraries import installed, openvino_core, require

FIXED_SHAPES = 6  # OpenVINO compiles for this many input shapes. Any others share a slower model.


class Unfit(UserError):
    """A graph cannot stand in for PyTorch with this model."""


class Runtime(Protocol):
    card: Card

    @property
    def name(self) -> str: ...

    def __call__(self, images: Sequence[np.ndarray], rule: Selection | None = None) -> list[Dense]:
        """Run fitted uint8 images of one shape. The thread's next call may reuse the arrays.

        A runtime may leave out the candidates that `rule` would not select.
        """


def thread_count() -> int:
    """The cores that this process may use, or `OMP_NUM_THREADS`, which torch obeys too."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return min(int(asked), core_count()) if asked.isdecimal() and int(asked) else core_count()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (UserError, OSError):
        raise
    except Exception as error:  # Each library has errors of its own, with no common base.
        raise UserError(f"{path} is damaged, or is not an exported model.") from error


def _onnx_session(model: bytes, device: str = "cpu") -> Any:
    ort = require("onnxruntime")
    options = ort.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = thread_count()
    providers: list[Any] = ["CPUExecutionProvider"]
    if device != "cpu":
        if "CUDAExecutionProvider" not in ort.get_available_providers():
            raise UserError(f"Running an ONNX model on {device} needs onnxruntime-gpu.")
        providers.insert(0, ("CUDAExecutionProvider", {"device_id": device[5:] or "0"}))
    # By default it falls back to the CPU on an error, at load time and again at run time.
    try:
        session = ort.InferenceSession(model, options, providers=providers, enable_fallback=False)
    except Exception as error:
        if device == "cpu":
            raise
        raise UserError(f"ONNX Runtime cannot run the model on {device}: {error}") from error
    if device != "cpu" and "CUDAExecutionProvider" not in session.get_providers():
        raise UserError(
            f"ONNX Runtime could not start CUDA on {device}. Install the CUDA and cuDNN versions "
            "that onnxruntime-gpu needs, or use --device cpu."
        )
    return session


class OnnxRuntime:
    """Runs the `.onnx` file at `path`, or the same held in `content`."""

    def __init__(self, path: Path, content: bytes | None = None, device: str = "cpu") -> None:
        require("onnxruntime")
        from mmdet_uav.inference.graph import unwrap

        with _reading(path):
            network, self.card = unwrap(content or path.read_bytes(), path)
            self._session = _onnx_session(network, device)
        self.name = f"ONNX Runtime on {device}"

    def __call__(self, images: Sequence[np.ndarray], rule: Selection | None = None) -> list[Dense]:
        outputs = (self._session.run(DENSE, {PIXELS: image[None]}) for image in images)
        return [(boxes[0], scores[0]) for boxes, scores in outputs]


class OpenVinoRuntime:
    """Runs the `.onnx` or `.xml` file at `path`, or ONNX held in `content`, on the CPU.

    The images of one call run side by side, each on its share of the cores.

    Attributes:
        precision: What it computes in: "f32" unless this is changed.
        native_precision: What OpenVINO would choose unasked: "bf16" or "f16" on some CPUs.
    """

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self._ov = ov = require("openvino")
        self._core = openvino_core()
        with _reading(path):
            model = self._core.read_model(content or path)
            place = ["framework", KEY]
            text = model.get_rt_info(place).astype(str) if model.has_rt_info(place) else None
            self.card = Card.from_json(text, path)
            ports = {n: port for op in model.get_ops() for port in op.outputs() for n in port.names}
            pixels = ov.opset13.parameter([1, -1, -1, 3], np.uint8)
            ports[PIXELS].replace(pixels.output(0))
            self._network = ov.Model([ports[name] for name in DENSE], [pixels])
        self.precision = "f32"
        native = self._core.get_property("CPU", "INFERENCE_PRECISION_HINT")
        self.native_precision: str = native.get_type_name()
        self._threads = thread_count()
        self._compiled: dict[tuple, Any] = {}
        self._local = threading.local()

    @property
    def name(self) -> str:
        precision = "INT8" if self.card.int8 else self.precision
        return "OpenVINO on cpu" + (f", in {precision}" if precision != "f32" else "")

    def remove_quantizers(self) -> None:
        """Turn an INT8 network into a floating-point one with the same weights."""
        for op in self._network.get_ordered_ops():
            if op.get_type_name() == "FakeQuantize":
                op.output(0).replace(op.input_value(0))
        self.card = replace(self.card, int8=False)
        self.forget()

    def forget(self) -> None:
        """Drop what has been compiled so far."""
        self._compiled, self._local = {}, threading.local()

    def _pool(self, shape: tuple[int, ...] | None, several: bool) -> list[Any]:
        """Return the compiled model, followed by this thread's requests on it."""
        key = (shape, several, self.precision)
        if key not in self._compiled:
            if shape and len(self._compiled) >= FIXED_SHAPES:
                return self._pool(None, several)
            model = self._network.clone()
            if shape:
                model.reshape([1, *shape])
            settings = {
                "INFERENCE_PRECISION_HINT": self.precision,
                "INFERENCE_NUM_THREADS": self._threads,
                "NUM_STREAMS": min(self._threads, 4) if several else 1,
                "ENABLE_CPU_PINNING": False,  # Or two processes would take the same cores.
            }
            with suppress(OSError):
                settings["CACHE_DIR"] = str(get_writable_cache_dir("compiled"))
            self._compiled[key] = self._core.compile_model(model, "CPU", settings)
        return vars(self._local).setdefault(str(key), [self._compiled[key]])

    def __call__(self, images: Sequence[np.ndarray], rule: Selection | None = None) -> list[Dense]:
        several = min(len(images), self._threads) > 1
        compiled, *requests = pool = self._pool(images[0].shape, several)
        pool += [compiled.create_infer_request() for _ in range(len(images) - len(requests))]
        requests = pool[1 : 1 + len(images)]
        for request, image in zip(requests, images, strict=True):
            request.start_async(image[None], share_inputs=True)
        for request in requests:
            request.wait()
        return [(r.get_output_tensor(0).data[0], r.get_output_tensor(1).data[0]) for r in requests]


def try_native_precision(runtime: OpenVinoRuntime) -> None:
    """The test uses a fixed image, so that a model's precision never depends on the inputs."""
    if runtime.native_precision != "f32":
        probe = [probe_input(runtime.card)]
        boxes, scores = runtime(probe)[0]
        runtime.precision = runtime.native_precision
        if not gap((boxes.copy(), scores.copy()), runtime(probe)[0]).is_harmless:
            runtime.precision = "f32"
        runtime.forget()


def run_standalone(path: Path, image: np.ndarray) -> list[np.ndarray]:
    """Run a whole exported file, as a user with only its runtime would: boxes, scores, labels."""
    if path.suffix.lower() == ".onnx" and installed("onnxruntime"):
        return _onnx_session(path.read_bytes()).run(None, {"image": image})
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": thread_count()}
    return list(openvino_core().compile_model(path, "CPU", settings)(image).values())
