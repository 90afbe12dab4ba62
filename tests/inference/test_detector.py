import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
import pytest

from mmdet_uav import Detector
from mmdet_uav.core.errors import UserError
from mmdet_uav.inference import loading, runtimes
from tests.inference.models import assert_same, canvas, random_checkpoint, scene

INSTALLED_RUNTIMES = [name for name, module in loading.LIBRARIES.items() if find_spec(module)]
FAMILIES = {
    "yolov5": ("yolov5_n_visdrone", {"model.data_preprocessor.mean": [100.0, 110.0, 120.0]}),
    "gcl": ("gcl_yolo_n_visdrone", {}),
    "lc": ("lc_yolo_tiny_visdrone", {}),
    "lc_window": ("lc_yolo_tiny_visdrone", {"model.neck.window": 3}),
}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_runtime_gives_the_unfolded_models_candidates(family, tmp_path):
    import torch

    from mmdet_uav.apis.export import export
    from mmdet_uav.inference.network import load_model

    path = random_checkpoint(tmp_path / "a.pth", *FAMILIES[family])
    export(path, tmp_path / "a.onnx", conf=0.3)
    model, image = load_model(path)[0], scene(96, 160)
    with torch.no_grad():
        batch = {"inputs": [torch.from_numpy(image).permute(2, 0, 1)], "data_samples": None}
        boxes, scores = model.dense(model.data_preprocessor(batch)["inputs"])
    assert scores.std() > 0.01
    for name in ("torch", *INSTALLED_RUNTIMES):
        runtime = loading.open_runtime(
            path if name == "torch" else tmp_path / "a.onnx", name, "cpu"
        )
        found = runtime([image[::-1].copy(), image])[1]
        np.testing.assert_allclose(found[0], boxes[0], atol=0.05)
        np.testing.assert_allclose(found[1], scores[0], atol=1e-4)


def test_folding_leaves_no_norm_and_spares_the_original(tmp_path):
    from mmdet_uav.inference.fold import fold
    from mmdet_uav.inference.network import load_model

    model, _ = load_model(random_checkpoint(tmp_path / "a.pth", "lc_yolo_tiny_visdrone"))
    folded, kept = ({type(part).__name__ for part in m.modules()} for m in (fold(model), model))
    assert {"BatchNorm2d", "Focus"} <= kept - folded


def test_an_array_a_grey_file_and_a_list_agree(trained, tmp_path):
    grey = cv2.cvtColor(scene(64, 48), cv2.COLOR_BGR2GRAY)
    cv2.imwrite(str(tmp_path / "a.png"), grey)
    detector = Detector(trained / "model.onnx", conf=0.02)
    expected = detector(np.dstack([grey] * 3))
    found = detector([scene(), grey, tmp_path / "a.png", str(tmp_path / "a.png"), scene(), grey])
    for index in (1, 2, 3, 5):
        assert_same(expected, found[index])
    assert detector([]) == []


def test_a_narrow_16_bit_array_is_stretched(spots):
    image = np.full((120, 160), 7000, np.uint16)
    image[20:30, 40:60] = 7200
    found = Detector("any")(image)
    assert found.xyxy.tolist() == [[40, 20, 60, 30]]
    assert found.data["class_name"].tolist() == ["car"]
    assert Detector("any", conf=0.95)(image).xyxy.shape == (0, 4)


def test_many_shapes_share_one_model_and_threads_share_a_detector(trained, monkeypatch):
    monkeypatch.setattr(runtimes, "FIXED_SHAPES", 1)
    monkeypatch.setattr(runtimes, "thread_count", lambda: 2)
    images = [scene(300, height) for height in (300, 220, 140, 70)] + [scene(140, 300)]
    detector = Detector(trained / "model.onnx", conf=0.01, runtime="openvino")
    expected = Detector(trained / "run", conf=0.01, runtime="torch", device="cpu")(images)
    found = [detector(image) for image in images]
    assert len(detector.runtime._compiled) == 2
    with ThreadPoolExecutor(3) as pool:
        found += pool.map(detector, images * 3)
    found += detector([image for image in images for _ in range(2)])[::2]
    for one, other in zip(expected * 5, found, strict=True):
        assert_same(one, other)


@pytest.mark.parametrize(
    "settings",
    [
        dict(conf=25),
        dict(conf=float("nan")),
        dict(size=10**6),
        dict(tile=3),
        dict(tile="big"),
        dict(tile=100, overlap=90),
        dict(tile=0, overlap=9),
        dict(max_det=0),
        dict(batch=0),
        dict(runtime="tensorrt"),
        dict(runtime="torch"),
        dict(device="gpu"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, trained):
    with pytest.raises(UserError, match=list(settings)[-1]):
        Detector(trained / "model.onnx", **settings)


@pytest.mark.parametrize("image", [None, np.zeros((0, 4, 3)), "missing.jpg"])
def test_bad_images_are_refused(image, spots):
    with pytest.raises(UserError, match="image"):
        Detector("any")(image)


@pytest.mark.parametrize("runtime", INSTALLED_RUNTIMES)
def test_bad_models_are_refused_by_name(runtime, trained, tmp_path):
    import onnx

    whole = (trained / "model.onnx").read_bytes()
    foreign = onnx.load_from_string(whole)
    del foreign.metadata_props[:]
    files = {"cut.onnx": whole[:5000], "empty.onnx": b"", "text.xml": b"<a/>", "text.pth": b"hi"}
    for name, content in (files | {"foreign.onnx": foreign.SerializeToString()}).items():
        (tmp_path / name).write_bytes(content)
    for name in (*files, "foreign.onnx", "missing.onnx", "missing.pth"):
        with pytest.raises(UserError, match=name):
            Detector(tmp_path / name, runtime=runtime)


def test_a_checkpoint_is_traced_once_and_again_when_it_changes(trained, tmp_path, monkeypatch):
    import torch

    from mmdet_uav.inference import network

    traces, trace = [], network.trace
    monkeypatch.setattr(network, "trace", lambda *args: traces.append(1) or trace(*args))
    monkeypatch.setenv("MMDET_UAV_CACHE", str(tmp_path))
    path = Path(shutil.copy(trained / "run/best.pth", tmp_path))
    first, second = (Detector(path, device="cpu") for _ in range(2))
    assert len(traces) == 1 and second.runtime.name.startswith("OpenVINO")
    assert_same(first(scene()), second(scene()))

    next(tmp_path.glob("compiled/*.onnx")).write_bytes(b"damaged")
    assert_same(first(scene()), Detector(path, device="cpu")(scene()))
    checkpoint = torch.load(path)
    next(iter(checkpoint["state_dict"].values())).mul_(0.5)
    torch.save(checkpoint, path)
    changed = Detector(path, conf=0.01, runtime="openvino")(scene())
    assert_same(Detector(path, conf=0.01, runtime="torch", device="cpu")(scene()), changed)
    assert abs(changed.confidence[0] - first(scene()).confidence[0]) > 0.01 and len(traces) == 3


def test_the_cache_keeps_its_newest_files(trained, tmp_path, monkeypatch):
    monkeypatch.setenv("MMDET_UAV_CACHE", str(tmp_path))
    monkeypatch.setattr(loading, "CACHE_BYTES", 25)
    (tmp_path / "compiled").mkdir()
    for age in range(4):
        (path := tmp_path / "compiled" / str(age)).write_bytes(bytes(10))
        os.utime(path, (9 - age, 9 - age))
    Detector(trained / "model.onnx", runtime="openvino")
    assert sorted(path.name for path in tmp_path.glob("compiled/*")) == ["0", "1"]


@pytest.mark.onnxruntime
def test_auto_passes_over_what_is_absent_or_wrong(trained, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MMDET_UAV_CACHE", str(tmp_path))
    for present, name in (({"onnx", "onnxruntime"}, "ONNX"), (set(), "PyTorch")):
        with monkeypatch.context() as patch:
            patch.setattr(loading, "installed", lambda *names, have=present: have >= set(names))
            assert Detector(trained / "run", device="cpu").runtime.name.startswith(name)

    right = runtimes.OpenVinoRuntime.__call__
    monkeypatch.setattr(
        runtimes.OpenVinoRuntime, "__call__", lambda *a: [(b + 1, s) for b, s in right(*a)]
    )
    assert Detector(trained / "run", device="cpu").runtime.name.startswith("PyTorch")
    assert "does not give PyTorch's answers" in capsys.readouterr().err
    with pytest.raises(UserError, match="does not give"):
        Detector(trained / "run", runtime="openvino")


@pytest.mark.parametrize(("error", "precision"), [(0.002, "bf16"), (0.1, "f32"), (np.nan, "f32")])
def test_16_bits_are_used_only_under_auto_and_if_the_answers_hold(
    error, precision, monkeypatch, trained
):
    class HasBf16(runtimes.OpenVinoRuntime):
        def __init__(self, *args):
            super().__init__(*args)
            self.native_precision = "bf16"

        def __call__(self, images, rule=None):
            asked, self.precision = self.precision, "f32"
            outputs, self.precision = super().__call__(images), asked
            return [(b, s * (1 + error) if asked == "bf16" else s) for b, s in outputs]

    monkeypatch.setattr(loading, "OpenVinoRuntime", HasBf16)
    assert Detector(trained / "model.onnx").runtime.precision == precision
    assert Detector(trained / "model.onnx", runtime="openvino").runtime.precision == "f32"


def test_global_attention_at_a_huge_size_stays_in_pytorch(tmp_path):
    path = random_checkpoint(tmp_path / "a.pth", "lc_yolo_tiny_visdrone")
    assert Detector(path, size=2048, device="cpu").runtime.name.startswith("PyTorch")
    with pytest.raises(UserError, match="global attention"):
        Detector(path, size=2048, runtime="openvino")


def test_a_checkpoint_cannot_run_code(trained, tmp_path):
    import torch

    checkpoint = torch.load(trained / "run/best.pth")
    checkpoint["meta"]["model"]["neck"] = dict(type="os.mkdir", path=str(tmp_path / "ran"))
    torch.save(checkpoint, tmp_path / "a.pth")
    with pytest.raises(UserError, match="not registered"):
        Detector(tmp_path / "a.pth")
    assert not (tmp_path / "ran").exists()


def test_an_exported_model_needs_neither_torch_nor_openmmlab(trained, tmp_path):
    script = f"""
import sys
from mmdet_uav import Detector
from mmdet_uav.cli.main import main
model, data = {str(trained / "model.onnx")!r}, {str(trained / "scenes")!r}
for runtime in ("auto", *{INSTALLED_RUNTIMES}):
    assert len(Detector(model, runtime=runtime)(data + "/images/val/val_000.jpg"))
assert main(["predict", model, data + "/images/val", "--out", "out", "--format", "coco"]) == 0
assert main(["test", model, "--data", data]) == main(["info", model]) == 0
loaded = {{"torch", "mmengine", "mmcv", "mmdet", "mmyolo", "openvino_telemetry"}} & set(sys.modules)
assert not loaded, loaded
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@pytest.mark.onnxruntime
def test_the_manuals_onnx_example_gives_detectors_answers(trained, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/prediction.md").read_text()
    [code] = [c for c in re.findall(r"```python\n(.*?)```", manual, re.S) if "onnxruntime" in c]
    assert len([line for line in code.splitlines() if line]) <= 5 and "mmdet" not in code
    expected = Detector(trained / "run", runtime="torch", device="cpu")
    loading.require("onnxruntime")
    monkeypatch.chdir(tmp_path)
    shutil.copy(trained / "model.onnx", tmp_path)
    cv2.imwrite("street.jpg", scene())
    exec(code, names := {})
    found = expected("street.jpg")
    assert len(found) > 0
    np.testing.assert_allclose(names["boxes"], found.xyxy, atol=0.5)
    np.testing.assert_allclose(names["scores"], found.confidence, atol=0.001)
    assert [names["names"][i] for i in names["labels"]] == found.data["class_name"].tolist()


def test_mmdet_apis_give_detectors_answers(trained, tmp_path):
    import mmdet_uav.registry  # noqa: F401  # isort: skip
    from mmdet.apis import DetInferencer, inference_detector, init_detector

    config, weights = str(trained / "run/resolved_config.py"), str(trained / "run/best.pth")
    cv2.imwrite(path := str(tmp_path / "a.png"), scene())
    expected = Detector(weights, 0.25, multi_label=True, runtime="torch", device="cpu")(path)
    model = init_detector(config, weights, device="cpu")
    assert model.dataset_meta["classes"] == ("car", "bus", "tank") and len(expected)
    answers = [inference_detector(model, image).pred_instances for image in (path, scene())]
    inferencer = DetInferencer(config, weights, device="cpu", show_progress=False)
    answers += inferencer([path, scene()])["predictions"]
    inferencer([path, scene()], out_dir=str(tmp_path), no_save_pred=False)
    answers.append(json.loads((tmp_path / "preds/a.json").read_text()))
    for answer in answers:
        keep = np.asarray(answer["scores"]) > 0.25
        np.testing.assert_allclose(np.asarray(answer["bboxes"])[keep], expected.xyxy, atol=0.01)
        assert np.asarray(answer["labels"])[keep].tolist() == expected.class_id.tolist()


def test_an_array_over_the_pixel_limit_is_refused(spots):
    with pytest.raises(UserError, match="pixels"):
        Detector("any")(np.broadcast_to(canvas(1, 1), (30000, 30000, 3)))
