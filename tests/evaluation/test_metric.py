import pytest
import torch
from mmengine.registry import METRICS

from mmdet_uav.apis.evaluate import evaluate
from mmdet_uav.core.errors import UserError
from mmdet_uav.datasets.source import open_data
from mmdet_uav.evaluation.metric import DroneMetric
from tests import builders


def prepare(data, classes=None, **options):
    """Return a metric, and a sample for each image: its objects, a little off, and a stray box."""
    source = open_data(data, classes)
    metric = METRICS.build(dict(type=DroneMetric.__name__, **options))
    metric.dataset_meta = dict(classes=source.classes, data_root=str(data), split=None, scored=True)
    torch.manual_seed(0)
    samples = []
    for index, record in enumerate(source.scored()):
        xyxy, labels = record.boxes(0)
        boxes = torch.tensor([*xyxy.tolist(), [130, 5, 150, 15]])
        instances = dict(
            bboxes=boxes + torch.rand(boxes.shape),
            scores=torch.rand(len(boxes)),
            labels=torch.tensor([*labels.tolist(), 0]),
        )
        samples.append(dict(img_id=index, pred_instances=instances))
    return metric, samples


def run(metric, samples, size=None):
    metric.process(None, samples)
    return metric.evaluate(size or len(samples))


def silence(sample):
    sample["pred_instances"] = {key: rows[:0] for key, rows in sample["pred_instances"].items()}
    return sample


def test_each_image_counts_once_in_any_order(tmp_path, capsys):
    metric, samples = prepare(builders.make_visdrone(tmp_path, val=5))
    straight = run(metric, samples)
    assert straight["visdrone/AP"] == metric.summary["AP"] > 0
    assert straight["coco/AP50"] == metric.summary["coco"]["AP50"]
    assert "coco/APl" not in straight
    assert {type(value) for value in straight.values()} == {float}
    assert run(metric, [samples[i] for i in (4, 4, 2, 0, 2, 1, 3)], size=5) == straight
    assert capsys.readouterr() == ("", "")
    with pytest.raises(UserError, match="4 images that were run are not the 5"):
        run(metric, samples[1:])


def test_no_detections_score_zero_and_give_empty_files(tmp_path):
    metric, samples = prepare(builders.make_visdrone(tmp_path), results_dir=tmp_path / "out")
    scores = run(metric, list(map(silence, samples)))
    assert scores["coco/AP"] == 0
    assert set(scores.values()) == {0}
    assert [file.read_text() for file in (tmp_path / "out").glob("*.txt")] == ["", ""]


def test_no_objects_are_refused(tmp_path):
    data = builders.make_visdrone(tmp_path, val={"a": [(0, 0, 50, 50, 0, 0, 0, 0)]})
    with pytest.raises(UserError, match="hold no objects"):
        run(*prepare(data))


def test_results_never_replace_annotations(tmp_path):
    folder = builders.make_visdrone(tmp_path) / "VisDrone2019-DET-val/annotations"
    with pytest.raises(UserError, match="replace the annotations"):
        run(*prepare(tmp_path, results_dir=folder))


def test_visdrone_files_are_sorted_and_numbered_by_class_name(tmp_path):
    data = builders.make_visdrone(tmp_path, val=1)
    metric, _ = prepare(data, ["car", "pedestrian"], results_dir=tmp_path / "out")
    boxes = torch.tensor([[10, 20, 40, 36], [100, 50, 108, 68]], dtype=torch.bfloat16)
    instances = dict(bboxes=boxes, scores=torch.tensor([0.25, 0.5]), labels=torch.tensor([0, 1]))
    assert run(metric, [dict(img_id=0, pred_instances=instances)])["visdrone/AP"] == 100
    assert (tmp_path / "out/0000.txt").read_text().split() == [
        "100.0,50.0,8.0,18.0,0.50000000,1,-1,-1",
        "10.0,20.0,30.0,16.0,0.25000000,4,-1,-1",
    ]


def uavdt(root):
    rows = [(f, 10 + f, 20, 30, 16, 1 + f % 3) for f in range(1, 13)]
    return builders.make_uavdt(root, {"M0203": rows, "M0205": rows[:7]}, frames=False)


def coco(root):
    images = {"b": [(10, 20, 30, 16, 7)], "a": [(50, 20, 30, 16, 0), (5, 60, 40, 40, 7)]}
    return builders.make_coco(root / "val.json", images, {7: "kayak", 0: "buoy"})


def yolo(root):
    images = {
        stem: [(i % 2, 0.2 + i / 10, 0.5, 0.2, 0.2)] for i, stem in enumerate(["1", "02", "3"])
    }
    return builders.make_yolo(root, ["kayak", "buoy"], train=images, val=images)


@pytest.mark.parametrize(
    ("make", "classes"),
    [
        (builders.make_visdrone, None),
        (builders.make_visdrone, ["car"]),
        (builders.make_ucas_aod, None),
        (uavdt, None),
        (uavdt, ["bus", "car"]),
        (coco, None),
        (coco, ["kayak"]),
        (yolo, None),
        (yolo, ["buoy", "kayak"]),
    ],
)
def test_result_files_score_as_the_metric_did(tmp_path, make, classes):
    data = make(tmp_path / "data")
    metric, samples = prepare(data, classes, results_dir=tmp_path / "out")
    assert 0 < run(metric, samples)["coco/AP"] < 100
    again = evaluate(data, tmp_path / "out", classes=classes, every_frame=False)
    assert {name: again[name] for name in metric.summary} == metric.summary
