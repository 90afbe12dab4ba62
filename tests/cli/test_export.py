# ruff: noqa: F811
import json
import re
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from mmdet_uav import Detector
from mmdet_uav.cli.main import main
from mmdet_uav.core.errors import UserError
from mmdet_uav.core.postprocess import select_boxes, to_source
from mmdet_uav.core.resize import fit_image
from mmdet_uav.inference import graph, libraries
from mmdet_uav.inference.runtimes import OnnxRuntime, run_standalone
from tests.inference.models import assert_same, scene, trained  # noqa: F401


def export(trained, out, *words):
    return main(["export", str(trained / "run"), "--out", str(out), *map(str, words)])


@pytest.mark.parametrize(
    ("out", "words", "files"),
    [
        ("a.onnx", [], ["a.onnx"]),
        ("a.xml", [], ["a.bin", "a.xml"]),
        ("a", ["--format", "openvino"], ["model.bin", "model.xml"]),
    ],
)
def test_an_export_gives_the_checkpoints_answers(out, words, files, trained, tmp_path):
    assert export(trained, tmp_path / out, *words) == 0
    written = sorted(path for path in tmp_path.rglob("*") if path.is_file())
    assert [path.name for path in written] == files
    expected = Detector(trained / "run", runtime="torch", device="cpu")(scene())
    runtime = libraries.select_export_runtime("onnx" if out == "a.onnx" else "openvino")
    assert_same(expected, Detector(tmp_path / out, runtime=runtime)(scene()))
    boxes, scores, labels = run_standalone(written[-1], scene())
    np.testing.assert_allclose(boxes, expected.xyxy, atol=0.5)
    np.testing.assert_allclose(scores, expected.confidence, atol=0.001)
    assert labels.tolist() == expected.class_id.tolist()


def test_openvino_alone_can_find_nothing(trained, tmp_path):
    assert export(trained, tmp_path / "a.xml", "--conf", 1) == 0
    assert [x.shape for x in run_standalone(tmp_path / "a.xml", scene())] == [(0, 4), (0,), (0,)]


@pytest.mark.onnxruntime
@pytest.mark.parametrize("vote_iou", [None, 0.5])
@pytest.mark.parametrize(
    ("multi_label", "max_det", "conf"), [(1, 500, 0.03), (0, 7, 0.001), (1, 9, 1)]
)
def test_the_file_alone_does_what_our_functions_do(
    multi_label, max_det, conf, vote_iou, trained, tmp_path
):
    network, card = graph.unwrap((trained / "model.onnx").read_bytes(), trained)
    rule = replace(
        card.rule, multi_label=multi_label, max_det=max_det, conf=conf, vote_iou=vote_iou
    )
    (path := tmp_path / "a.onnx").write_bytes(graph.wrap(network, replace(card, rule=rule), conf))
    runtime, count = OnnxRuntime(path), 0
    for width, height in ((256, 256), (128, 128), (57, 91), (1001, 333), (900, 2), (1, 1)):
        pixels, scale = fit_image(image := scene(width, height), card.input_size, card.pad_value)
        expected = to_source(select_boxes(*runtime([pixels])[0], rule), scale, width, height)
        for ours, theirs in zip(expected, run_standalone(path, image), strict=True):
            np.testing.assert_allclose(theirs, ours, rtol=1e-3, atol=1e-3)
        count += len(expected.scores)
    assert (count > 10) == (conf < 1)


@pytest.mark.parametrize("fault", ["network", "resize"])
def test_a_mismatch_fails_and_keeps_the_earlier_file(fault, trained, tmp_path, monkeypatch, capsys):
    if fault == "network":
        monkeypatch.setattr("mmdet_uav.inference.fold._fold_input", lambda _: True)
    else:
        monkeypatch.setattr(
            graph, "_TAPS", graph._TAPS.replace("Sub({a}_product", "Add({a}_product")
        )
    (tmp_path / "a.onnx").write_bytes(earlier := (trained / "model.onnx").read_bytes())
    assert export(trained, tmp_path / "a.onnx", "--data", trained / "scenes", "--size", 96) == 2
    assert "so it was not written" in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [earlier]


@pytest.mark.parametrize("out", [pytest.param("a.onnx", marks=pytest.mark.onnxruntime), "a.xml"])
def test_int8_is_smaller_and_scored(out, trained, tmp_path, capsys):
    data = str(trained / "scenes")
    assert export(trained, tmp_path / out, "--int8", "--data", data, "--json") == 0
    printed = capsys.readouterr()
    before, after = (json.loads(printed.out)[name]["AP50"] for name in ("float", "int8"))
    assert before > 30 and after == pytest.approx(before, abs=8)
    assert f"{before:.2f}" in printed.err and f"{after:.2f}" in printed.err
    size = sum(path.stat().st_size for path in tmp_path.iterdir())
    assert size < (trained / "model.onnx").stat().st_size / 2
    assert main(["test", str(tmp_path / out), "--data", data, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["AP50"] == after
    detector = Detector(tmp_path / out)
    assert detector.runtime.name.startswith("ONNX" if out == "a.onnx" else "OpenVINO")
    found, (boxes, _, _) = detector(scene()), run_standalone(tmp_path / out, scene())
    assert abs(boxes - found.xyxy[0]).max(1).min() < 1


def test_info_of_an_export_is_its_checkpoints(trained, capsys):
    for model in ("run", "model.onnx"):
        assert main(["info", str(trained / model), "--json"]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert json.loads(first) == json.loads(second)


@pytest.mark.parametrize(
    ("out", "words", "cause"),
    [
        ("run/best.pth", [], "--out takes"),
        ("run/best.pth", ["--format", "openvino"], "--out takes"),
        ("run", ["--format", "openvino"], "a run's folder"),
        ("b.onnx", ["--format", "openvino"], "--out takes"),
        ("b.onnx", ["--int8"], "needs --data"),
        ("b.onnx", ["--size", "8"], "size must be"),
        ("b.onnx", ["--image", "missing.jpg"], "missing.jpg"),
    ],
)
def test_mistakes_write_nothing(out, words, cause, trained, capsys):
    before = {path: path.stat().st_mtime_ns for path in trained.rglob("*")}
    assert export(trained, trained / out, *words) == 2
    assert cause in capsys.readouterr().err
    assert before == {path: path.stat().st_mtime_ns for path in trained.rglob("*")}


def test_signals_still_work_once_openvino_detectors_are_freed_out_of_order(trained):
    code = (
        "import gc, signal, sys; from mmdet_uav import Detector\n"
        "a, b = (Detector(sys.argv[1], runtime='openvino') for _ in range(2))\n"
        "del a; gc.collect(); del b; gc.collect()\n"
        "signal.signal(signal.SIGINT, lambda *_: sys.exit(7)); signal.raise_signal(signal.SIGINT)"
    )
    assert subprocess.run([sys.executable, "-c", code, trained / "model.onnx"]).returncode == 7


def test_without_onnxruntime_openvino_verifies_and_runs_onnx(
    trained, tmp_path, monkeypatch, capsys
):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr(libraries, "sys", SimpleNamespace(**vars(sys) | dict(version_info=(3, 15))))
    path = tmp_path / "a.onnx"
    assert export(trained, path) == 0
    expected = Detector(trained / "run", runtime="torch", device="cpu")(scene())
    assert_same(expected, Detector(path)(scene()), score=0.02)
    with pytest.raises(UserError, match=r"ONNX Runtime.*Python 3\.15.*OpenVINO"):
        Detector(path, runtime="onnx")
    assert export(trained, tmp_path / "b.onnx", "--int8", "--data", trained / "scenes") == 2
    assert "needs ONNX Runtime" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "out"), [("a.onnx",) * 2, ("a.xml",) * 2, ("a.bin", "a.xml")])
def test_export_replaces_only_an_earlier_export(name, out, trained, tmp_path, capsys):
    (tmp_path / name).write_text("user data")
    assert export(trained, tmp_path / out) == 2
    assert f"{name} is not an earlier export" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["user data"]
    if name == out:
        (tmp_path / name).unlink()
        assert export(trained, tmp_path / out) == export(trained, tmp_path / out, "--size", 96) == 0
        assert Detector(tmp_path / out).size == 96


@pytest.mark.parametrize("out", ["a.onnx", "a.xml"])
def test_failed_write_is_a_message_and_leaves_nothing(out, trained, tmp_path, capsys):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, limits[1]))
    try:
        status = export(trained, tmp_path / out)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert status == 2 and not list(tmp_path.iterdir())
    assert re.search("could not be written|File too large", capsys.readouterr().err)


def test_the_graphs_resize_matches_opencv_on_a_wide_image_in_openvino(trained):
    core, image = libraries.openvino_core(), np.random.default_rng(0).bytes(3001 * 6007 * 3)
    image = np.frombuffer(image, np.uint8).reshape(3001, 6007, 3)
    network, card = graph.unwrap((trained / "model.onnx").read_bytes(), trained)
    model = core.read_model(graph.wrap(network, replace(card, input_size=704), 0.25))
    model.add_outputs(graph.PIXELS)
    outputs = core.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(image)
    expected = fit_image(image, 704, card.pad_value)[0]
    assert (outputs[graph.PIXELS][0] != expected).mean() < 1e-4
