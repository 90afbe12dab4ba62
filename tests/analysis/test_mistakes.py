from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmdet_uav.analysis.history import read_curves, trained_data
from mmdet_uav.analysis.mistakes import Mistakes, precision_recall
from mmdet_uav.core.records import ImageRecord, Kind, Predictions
from mmdet_uav.evaluation.scoring import score


def record(*rows):
    """Rows are x, label and kind, of boxes 10 pixels square."""
    x, labels, kinds = np.array(rows, int).reshape(-1, 3).T
    return ImageRecord("a", Path("a.jpg"), 999, 99, _boxes(x), labels, kinds.astype(np.uint8))


def found(*rows):
    """Rows are x, label and score."""
    x, labels, scores = np.array(rows, float).reshape(-1, 3).T
    return Predictions(_boxes(x), scores, labels.astype(int))


def _boxes(x):
    return np.column_stack((x, 0 * x, 0 * x + 10, 0 * x + 10)).astype(float)


def test_each_kind_of_outcome_by_hand():
    truth = record((0, 0, 0), (20, 0, 0), (40, 1, 0), (60, -1, Kind.REGION), (80, 1, Kind.CROWD))
    answers = found(
        (0, 1, 0.95),  # The wrong class, though it outranks
        (1, 0, 0.9),  # the hit.
        (20, 1, 0.8),  # A confusion.
        (40, 1, 0.1),  # Too faint, so a miss.
        (60, 0, 0.7),  # Excused, twice by the region
        (61, 1, 0.7),
        (80, 1, 0.7),  # and once by the crowd.
        (200, 0, 0.6),
    )
    mistakes = Mistakes.of([record(), truth], [found(), answers], 2, 0.25)
    assert mistakes.confusion.tolist() == [[1, 0, 1], [1, 0, 1], [0, 1, 0]]
    assert mistakes.hits.scores.tolist() == [0.9]
    assert mistakes.misses.xywh[:, 0].tolist() == [20, 40]
    assert mistakes.false_alarms.xywh[:, 0].tolist() == [0, 20, 200]
    assert mistakes.worst_images(5) == [1]


def test_nothing_at_all_is_no_mistake():
    mistakes = Mistakes.of([record()], [found()], 2, 0.25)
    assert not mistakes.confusion.any() and mistakes.worst_images(5) == []


places, labels = st.integers(0, 40), st.integers(0, 2)


@given(
    st.lists(st.tuples(places, labels, st.just(0)), min_size=1, max_size=12),
    st.lists(st.tuples(places, labels, st.floats(0.01, 1)), max_size=20),
)
def test_counts_add_up_and_curves_give_the_protocols_ap50(objects, detections):
    images = [record(*objects)], [found(*detections)]
    mistakes, curves = Mistakes.of(*images, 3, 0), precision_recall(*images, 3)
    for axis, rows in ((0, objects), (1, detections)):
        expected = [sum(row[1] == label for row in rows) for label in range(3)]
        assert mistakes.confusion.sum(axis)[:3].tolist() == expected
    assert np.trace(mistakes.confusion) == len(mistakes.hits) == len(objects) - len(mistakes.misses)
    per_class = score(*images, "abc", "coco")["per_class"]
    for label, (recall, precision) in curves.items():
        assert mistakes.confusion[label, label] == len(recall)
        sampled = [max(precision[recall >= r], default=0) for r in np.linspace(0, 1, 101)]
        assert 100 * np.mean(sampled) == pytest.approx(per_class["abc"[label]]["AP50"])


def test_curves_survive_a_kill_and_a_resume(tmp_path):
    logs = {
        "1": '{"loss": 4, "epoch": 1, "step": 5}\n{"loss": 2, "epoch": 1, "step": 10}\n'
        '{"coco/AP": 7, "step": 1}\n{"loss": 9, "epoch": 2, "step": 15}\n{"loss": 1, "ep',
        "2": '{"loss": 1, "epoch": 2, "step": 15}\n',
    }
    for name, text in logs.items():
        (tmp_path / name / "vis_data").mkdir(parents=True)
        (tmp_path / name / "vis_data/scalars.json").write_text(text)
    curves = read_curves(tmp_path)
    assert curves["loss"] == {1: 3, 2: 1} and curves["coco/AP"] == {1: 7}


def test_a_runs_config_is_read_and_not_run(tmp_path):
    config, mark = tmp_path / "resolved_config.py", tmp_path / "mark"
    config.write_text(f"open({str(mark)!r}, 'w')\ndata_root = 'my data'")
    assert trained_data(tmp_path) == "my data" and not mark.exists()
    assert trained_data(tmp_path / "elsewhere") is None
