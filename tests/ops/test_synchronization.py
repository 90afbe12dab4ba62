import pytest
import torch

from mmdet_uav.ops.synchronization import SynchronizationDetector


@pytest.mark.parametrize(
    ("function", "synchronizes"),
    [
        (lambda x: x.sum().item(), True),
        (lambda x: bool(x.isfinite().all()), True),
        (lambda x: x.unique(), True),
        (lambda x: x[x > 1], True),
        (lambda x: x.new_tensor([1, 2]), True),
        (lambda x: x.to("meta"), True),
        (lambda x: x[x.long()], False),
        (lambda x: x.where(x > 1, 0).topk(2), False),
    ],
)
def test_detector_reports_only_synchronizing_operators(function, synchronizes):
    values = torch.arange(4.0)
    with SynchronizationDetector() as detector:
        function(values)
    assert bool(detector.operators) == synchronizes
