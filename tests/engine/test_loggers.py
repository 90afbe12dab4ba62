"""MMEngine's logging backends, on local files. A library that is not installed is skipped."""

import sys
from unittest.mock import MagicMock

import pytest


@pytest.fixture
def train_with_backend(quick, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLFLOW_DISABLE_TELEMETRY", "true")
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    monkeypatch.setenv("WANDB_MODE", "offline")
    for name in ("CACHE", "CONFIG", "DATA"):
        monkeypatch.setenv(f"WANDB_{name}_DIR", str(tmp_path))

    def run(**backend):
        backends = [dict(type="LocalVisBackend"), backend]
        return quick(tmp_path / "run", cfg_options={"visualizer.vis_backends": backends})

    return run


def test_the_mlflow_backend_starts_logs_and_ends_a_run(train_with_backend, monkeypatch):
    monkeypatch.setitem(sys.modules, "mlflow", mlflow := MagicMock())
    train_with_backend(type="MLflowVisBackend")
    mlflow.set_tracking_uri.assert_called_once_with("sqlite:///mlflow.db")
    names = {name for call in mlflow.log_metrics.call_args_list for name in call.args[0]}
    assert names >= {"loss", "lr", "coco/AP"}
    mlflow.end_run.assert_called_once()


def test_mlflow_stores_the_config_and_the_scores(train_with_backend):
    mlflow = pytest.importorskip("mlflow")
    train_with_backend(type="MLflowVisBackend", exp_name="visdrone")
    (run,) = mlflow.search_runs(experiment_names=["visdrone"], output_format="list")
    assert run.info.status == "FINISHED" and run.data.params["input_size"] == "64"
    assert run.data.metrics["loss"] > 0 and "coco/AP" in run.data.metrics


def test_tensorboard_stores_the_scores(train_with_backend):
    events = pytest.importorskip("tensorboard.backend.event_processing.event_accumulator")
    (path,) = train_with_backend(type="TensorboardVisBackend").work_dir.glob("*/vis_data/events.*")
    assert {"loss", "lr", "coco/AP"} <= set(
        events.EventAccumulator(str(path)).Reload().Tags()["scalars"]
    )


def test_wandb_stores_an_offline_run(train_with_backend):
    wandb = pytest.importorskip("wandb")
    run = train_with_backend(type="WandbVisBackend", init_kwargs=dict(mode="offline"))
    wandb.teardown()
    (path,) = run.work_dir.glob("*/vis_data/wandb/offline-run-*/*.wandb")
    assert b"coco/AP" in path.read_bytes()
