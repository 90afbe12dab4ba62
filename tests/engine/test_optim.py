"""The schedule, accumulation, precision and EMA."""

import copy
import math
from types import SimpleNamespace

import pytest
import torch
from mmengine import MessageHub
from mmengine.optim import build_optim_wrapper
from torch import nn

from mmdet_uav.core.errors import UserError
from mmdet_uav.engine import MuonAdamW, ScheduleHook, StepEMAHook, UAVTrainLoop
from mmdet_uav.engine.muon import orthogonalize_matrices

from mmyolo.engine import YOLOv5OptimizerConstructor, YOLOv5ParamSchedulerHook  # isort: skip

SGD = dict(type="SGD", lr=0.01, momentum=0.937, weight_decay=0.0005)


def network():
    return nn.Sequential(nn.Conv2d(1, 2, 1), nn.BatchNorm2d(2))


def wrap(model, **keywords):
    parts = dict(type="SummingOptimWrapper", constructor="GroupedOptimConstructor")
    return build_optim_wrapper(model, {**parts, "optimizer": dict(SGD), **keywords})


def run_schedule(hook, wrapper, epochs, per_epoch, batch=16):
    """Yield before each batch, once the hook has acted."""
    loader = torch.utils.data.DataLoader(range(per_epoch * batch), batch)
    loop = UAVTrainLoop.__new__(UAVTrainLoop)
    loop.dataloader, loop._max_epochs = loader, epochs
    runner = SimpleNamespace(
        optim_wrapper=wrapper,
        train_loop=loop,
        train_dataloader=loader,
        param_schedulers=None,
        world_size=1,
        message_hub=MessageHub.get_current_instance(),
    )
    hook.before_train(runner)
    for runner.iter in range(epochs * per_epoch):
        runner.epoch, index = divmod(runner.iter, per_epoch)
        loop.position, loop.ends_epoch = runner.iter / per_epoch, index + 1 == per_epoch
        hook.before_train_iter(runner, index)
        yield wrapper.optimizer.param_groups
        if loop.ends_epoch:
            hook.after_train_epoch(runner)


@pytest.mark.parametrize("curve", ["linear", "cosine"])
@pytest.mark.parametrize("per_epoch", [7, 10])
def test_rates_equal_upstreams_at_every_step(curve, per_epoch):
    stock = YOLOv5OptimizerConstructor(dict(type="OptimWrapper", optimizer=dict(SGD)))(network())
    theirs = YOLOv5ParamSchedulerHook(curve, 0.12, 50, warmup_mim_iter=25)
    ours = ScheduleHook(curve, 0.12, warmup_min_iters=25)
    runs = (
        run_schedule(ours, wrap(network()), 50, per_epoch),
        run_schedule(theirs, stock, 50, per_epoch),
    )
    for groups in zip(*runs, strict=True):
        actual, expected = (sorted((g["lr"], g["momentum"]) for g in side) for side in groups)
        torch.testing.assert_close(actual, expected, check_dtype=False)


def test_a_short_run_leaves_its_warm_up_and_no_rate_is_negative():
    rates = [g[0]["lr"] for g in run_schedule(ScheduleHook(), wrap(network()), 10, 5)]
    assert rates.index(max(rates)) == 5 and max(rates) == pytest.approx(0.01 * (1 - 0.099))
    assert min(rates[1:]) > 0


def test_batches_accumulate_to_the_nominal_size_and_decay_follows():
    wrapper = wrap(network(), nominal_batch=64)
    steps = [wrapper.accumulate for _ in run_schedule(ScheduleHook(), wrapper, 20, 6, batch=24)]
    assert steps[0] == 1 and steps[-6:] == [3, 3, 3, 3, 3, 1]
    decays = [group["weight_decay"] for group in wrapper.optimizer.param_groups]
    assert sorted(decays) == pytest.approx([0, 0, 0.0005 * 72 / 64])


def test_without_by_epoch_the_rate_falls_at_every_batch_to_the_end():
    hook = ScheduleHook(lr_factor=0, warmup_epochs=0, warmup_min_iters=1, by_epoch=False)
    rates = [groups[0]["lr"] for groups in run_schedule(hook, wrap(network()), 2, 5)]
    assert rates[1:] == pytest.approx([0.001 * left for left in range(9, 0, -1)])


def test_averaged_batches_take_the_step_of_one_large_batch():
    models, x = [nn.Linear(3, 1) for _ in range(2)], torch.randn(6, 3)
    models[1].load_state_dict(models[0].state_dict())
    for model, batches in zip(models, (1, 3), strict=True):
        wrapper = wrap(model, average=True)
        wrapper.accumulate = batches
        for part in x.chunk(batches):
            wrapper.update_params(model(part).square().mean())
    torch.testing.assert_close(*(model.state_dict() for model in models))


def test_gradients_are_summed_over_the_accumulated_batches():
    model = nn.Linear(1, 1, bias=False)
    start, wrapper = model.weight.item(), wrap(model, optimizer=dict(type="SGD", lr=1.0))
    wrapper.accumulate = 2
    for slope, stepped in ((1, False), (2, True)):
        wrapper.update_params(model.weight.sum() * slope)
        assert wrapper.stepped == stepped
    assert model.weight.item() == pytest.approx(start - 3)


def test_every_kind_of_parameter_is_grouped_and_paramwise_settings_work():
    model = nn.ModuleDict(dict(attention=nn.MultiheadAttention(4, 1), norm=nn.LayerNorm(4)))
    model.register_parameter("fusion", nn.Parameter(torch.ones(2)))
    wrapper = wrap(model, paramwise_cfg=dict(custom_keys={"out_proj.weight": dict(lr_mult=0.1)}))
    settings = {
        id(p): (g["lr"], g["weight_decay"]) for g in wrapper.param_groups for p in g["params"]
    }
    assert {
        name: settings[id(p)] for name, p in model.named_parameters() if "bias" not in name
    } == {
        "fusion": (0.01, 0),
        "attention.in_proj_weight": (0.01, 0.0005),
        "attention.out_proj.weight": (0.001, 0.0005),
        "norm.weight": (0.01, 0),
    }


@pytest.mark.parametrize("precision", ["float32", "bfloat16", "float16"])
def test_a_step_that_is_not_finite_is_skipped_and_many_stop_the_run(precision):
    model = nn.Linear(1, 1)
    wrapper, start = wrap(model, precision=precision), model.weight.item()
    with wrapper.optim_context(model):
        assert model(torch.ones(1)).dtype == getattr(torch, precision)
    wrapper.update_params(model.weight.sum() * math.nan)
    assert model.weight.item() == start
    wrapper.update_params(model.weight.sum())
    assert model.weight.item() == pytest.approx(start - 0.01, abs=1e-5)
    with pytest.raises(UserError, match="diverged"):
        for _ in range(30):
            wrapper.update_params(model.weight.sum() * math.nan)


def test_ema_by_hand():
    model, hook = nn.Linear(1, 1), StepEMAHook(momentum=0.1, gamma=2)
    runner = SimpleNamespace(model=model, optim_wrapper=SimpleNamespace())
    hook.before_run(runner)
    hook.before_train(runner)
    for value, runner.optim_wrapper.stepped in ((1, True), (50, False), (3, True)):
        model.weight.data.fill_(value)
        hook.after_train_iter(runner)
    assert hook.ema_model.module.weight.item() == pytest.approx(1 + 2 * (0.1 + 0.9 / math.e))


@pytest.mark.parametrize("shape", [(8, 40), (8, 24)])
def test_orthogonalising_comes_close_to_the_svd(shape):
    torch.manual_seed(0)
    u, _, vt = torch.linalg.svd(matrix := torch.randn(shape), full_matrices=False)
    torch.testing.assert_close(
        u.T @ orthogonalize_matrices(matrix[None])[0] @ vt.T, 0.9 * torch.eye(8), rtol=0, atol=0.25
    )


@pytest.mark.parametrize("rank", [1, 5, 64])
def test_orthogonalising_is_the_polynomial_of_each_singular_value_at_any_rank(rank):
    torch.manual_seed(0)
    matrix = torch.randn(64, rank) * torch.logspace(0, -5, rank) @ torch.randn(rank, 576)
    u, values, vt = torch.linalg.svd(matrix.double() / matrix.norm(), full_matrices=False)
    for _ in range(5):
        values = 3.4445 * values - 4.775 * values**3 + 2.0315 * values**5
    torch.testing.assert_close(
        orthogonalize_matrices(matrix[None])[0], (u * values @ vt).float(), rtol=0, atol=2e-3
    )


def test_muon_matches_a_per_parameter_svd_reference_in_every_layout():
    torch.manual_seed(0)
    shapes = [(8, 4, 3, 3), (8, 16, 1, 1), (40, 8, 1, 1), (6, 1, 3, 3), (12, 5)]
    params = [nn.Parameter(torch.randn(shape)) for shape in shapes]
    params[0].data = params[0].data.contiguous(memory_format=torch.channels_last)
    expected = [param.detach().double() for param in params]
    means = [torch.zeros_like(weight) for weight in expected]
    optimizer = MuonAdamW(params, 0.1, momentum=0.9, weight_decay=0.2)
    for _ in range(3):
        for param, weight, mean in zip(params, expected, means, strict=True):
            param.grad = torch.randn_like(param)
            mean.mul_(0.9).add_(0.1 * param.grad)
            matrix = (0.1 * param.grad + 0.9 * mean).flatten(1)
            u, values, vt = torch.linalg.svd(matrix / matrix.norm(), full_matrices=False)
            for _ in range(5):
                values = 3.4445 * values - 4.775 * values**3 + 2.0315 * values**5
            update = (u * values @ vt).reshape(weight.shape) * 0.2 * max(matrix.shape) ** 0.5
            weight.mul_(1 - 0.1 * 0.2).sub_(0.1 * update)
        optimizer.step()
    torch.testing.assert_close(params, expected, check_dtype=False, rtol=0, atol=1e-3)


@pytest.mark.parametrize(
    "optimizer", [SGD, dict(SGD, type="MuonAdamW"), dict(type="AdamW", lr=0.1)]
)
def test_non_finite_steps_leave_weights_and_state_unchanged(optimizer):
    results = []
    for factors in ([1, 2], [math.nan, 1, math.inf, 2]):
        torch.manual_seed(0)
        model, inputs = nn.Conv2d(3, 4, 1), torch.randn(2, 3, 5, 5)
        wrapper = wrap(model, optimizer=dict(optimizer))
        for factor in factors:
            wrapper.update_params(model(inputs).square().mean() * factor)
        results.append((model.state_dict(), wrapper.state_dict()["state"]))
    torch.testing.assert_close(*results, rtol=0, atol=0)


def test_muon_loads_state_with_integer_step_counts():
    """Checkpoint format 1 was first written with Python integers in `count`."""
    params = [nn.Parameter(torch.ones(3)) for _ in range(2)]
    ours, reference = (
        MuonAdamW(params[:1], 0.1),
        torch.optim.AdamW(params[1:], 0.1, (0.9, 0.99), weight_decay=0),
    )
    mean, square = torch.tensor([0.1, -0.2, 0.3]), torch.tensor([0.2, 0.1, 0.4])
    for optimizer, state in (
        (ours, dict(count=7, mean=mean, square=square)),
        (reference, dict(step=torch.tensor(7.0), exp_avg=mean, exp_avg_sq=square)),
    ):
        optimizer.load_state_dict(optimizer.state_dict() | {"state": {0: copy.deepcopy(state)}})
        optimizer.param_groups[0]["params"][0].grad = torch.arange(3.0)
        optimizer.step()
    torch.testing.assert_close(*params)


def test_what_muon_does_not_take_gets_torchs_adamw():
    ours, theirs = (nn.Parameter(torch.arange(4.0)) for _ in range(2))
    optimizers = (
        MuonAdamW([ours], 0.1, weight_decay=0.2),
        torch.optim.AdamW([theirs], 0.1, (0.9, 0.99), weight_decay=0.2),
    )
    for _ in range(3):
        ours.grad = theirs.grad = torch.randn(4)
        for optimizer in optimizers:
            optimizer.step()
    torch.testing.assert_close(ours, theirs)
