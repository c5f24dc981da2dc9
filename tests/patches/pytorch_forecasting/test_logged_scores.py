"""Patches: pytorch_forecasting.logged_padding pytorch_forecasting.rmse_by_batch pytorch_forecasting.composite_loss
Patches: pytorch_forecasting.torchmetrics_share_name pytorch_forecasting.aggregation_weights
Patches: pytorch_forecasting.used_loss_not_copied
"""

import copy

import pytest
import pytorch_forecasting as pf
import torch
import torchmetrics
from lightning.pytorch.callbacks import EarlyStopping
from pytorch_forecasting.metrics import MAE, MASE, RMSE, MultiHorizonMetric, QuantileLoss
from pytorch_forecasting.metrics.base_metrics import AggregationMetric, Metric
from pytorch_forecasting.utils import unpack_sequence
from support.forecasting import EMBEDDING_MODELS, build, dataset, predict, shop, trainer

pytestmark = pytest.mark.usefixtures("patched")
FRAME = shop(range(2), 14)
CALLS = []


class Masking(Metric):
    """Knows only padded tensors."""

    def __init__(self):
        super().__init__()
        self.add_state("value", torch.tensor(0.0), dist_reduce_fx="sum")

    def update(self, y_pred, y):
        CALLS.append(y[0])
        self.value = self.value + (y_pred - y[0])[y[0] > 0].abs().mean()

    def compute(self):
        return self.value


class Unpacking(MAE):
    def update(self, y_pred, y):
        target, lengths = unpack_sequence(y[0])
        self._update_losses_and_lengths(self.loss(y_pred, target), lengths)


class Doubling(MAE):
    def update(self, y_pred, y):
        super().update(2 * y_pred, target=2 * y[0])


class Weighing(MAE):
    def update(self, y_pred, y):
        is_real = (y[0] > 0).float()
        super().update(y_pred, (y[0], is_real / is_real.mean()))


class Delegating(MASE):
    def update(self, *args, **kwargs):
        super().update(*args, **kwargs)


def scored(*metrics, size=64, shortest=1, **options):
    """The log, and the errors and targets of the real steps."""
    data = dataset(FRAME, min_prediction_length=shortest)
    model = build("DecoderMLP", data, logging_metrics=torch.nn.ModuleList(metrics), **options)
    (log,) = trainer().validate(model, data.to_dataloader(False, size), verbose=False)
    target = next(iter(data.to_dataloader(False, 64)))[1][0]
    return log, (predict(model, data) - target).abs(), target.masked_fill(target == 0, torch.nan)


def test_a_metric_with_its_own_update_scores_only_real_steps():
    log, error, _ = scored(Masking(), Unpacking(), Doubling(), Weighing(), MAE(), Masking() + MAE())
    factors = {"Masking": 1, "Unpacking": 1, "Doubling": 2, "Weighing": 1, "MAE": 1, "Masking_MAE": 2}
    assert {name: log[f"val_{name}"] / error.nanmean().item() for name in factors} == pytest.approx(factors, rel=1e-5)


def test_a_metric_that_knows_only_padding_is_called_once_with_the_batchs_own():
    data = dataset(FRAME, min_prediction_length=1)
    x, (target, _) = next(iter(data.to_dataloader(False, 64)))
    target = target.masked_fill(target == 0, -1)
    model = build("DecoderMLP", data, logging_metrics=torch.nn.ModuleList([Masking()]))
    CALLS.clear()
    trainer().validate(model, iter([(x, (target, None))]), verbose=False)
    assert len(CALLS) == 1 and CALLS[0].equal(target)


def test_an_update_that_delegates_gets_the_lengths_and_keeps_its_state():
    log, *_ = scored(metric := Delegating(), MASE())
    assert log["val_Delegating"] == log["val_MASE"] == pytest.approx(metric.compute().item())


@pytest.mark.parametrize("metric", [RMSE, lambda: torchmetrics.MeanSquaredError(squared=False)])
def test_rmse_is_one_root_over_all_real_steps(metric):
    log, error, _ = scored(metric(), size=5, loss=RMSE())
    assert list(log.values()) == pytest.approx([error.square().nanmean().sqrt().item()] * 2, rel=1e-5)


def test_rmse_starts_anew_for_each_loader_and_leaves_the_scripts_own_alone():
    class Mine(pf.DecoderMLP):
        def validation_step(self, batch, batch_idx, dataloader_idx=0):
            log = super().validation_step(batch, batch_idx)
            self.log("mine", log["loss"], batch_size=len(batch[1][0]))
            return log

    data, runner = dataset(FRAME), trainer()
    model, parts = (
        Mine.from_dataset(data, hidden_size=4, loss=RMSE()),
        [data.filter(lambda rows: rows.store == "s0"), data],
    )
    for _ in range(2):
        logs = runner.validate(model, [each.to_dataloader(False, 2) for each in parts], verbose=False)
    for index, (log, part) in enumerate(zip(logs, parts)):
        (whole,) = trainer().validate(model, part.to_dataloader(False, 64), verbose=False)
        assert log[f"val_RMSE/dataloader_idx_{index}"] == pytest.approx(whole["val_RMSE"], rel=1e-5)
    assert logs[1]["mine/dataloader_idx_1"] < whole["val_RMSE"] * 0.9999


def test_each_torchmetric_has_its_own_value():
    log, error, _ = scored(*(torchmetrics.MeanSquaredError(squared=each) for each in (True, False)), shortest=4)
    assert log["val_MeanSquaredError"] == pytest.approx(error.square().mean().item(), rel=1e-5)
    assert log["val_MeanSquaredError_2"] == pytest.approx(error.square().mean().sqrt().item(), rel=1e-5)


def test_a_fit_may_monitor_the_wrappers_name_only_if_one_metric_has_it():
    def fit(*metrics):
        model = build("DecoderMLP", data := dataset(FRAME), logging_metrics=torch.nn.ModuleList(metrics))
        stopping = EarlyStopping("val_TorchMetricWrapper", strict=False)
        trainer(max_steps=1, callbacks=[stopping]).fit(model, *[data.to_dataloader(False, 64)] * 2)
        return stopping.best_score

    assert fit(torchmetrics.MeanSquaredError()).isfinite()
    with pytest.raises(ValueError, match=r"mean of several torchmetrics.*torchmetrics_share_name$"):
        fit(torchmetrics.MeanSquaredError(), torchmetrics.R2Score())


def test_a_sum_is_the_sum_of_its_terms_as_a_loss_and_as_a_metric():
    log, *_ = scored(MAE(), MASE(), 2 * MASE() + MAE(), AggregationMetric(MAE()), loss=MAE() + AggregationMetric(MAE()))
    assert log["val_2MASE_MAE"] == pytest.approx(2 * log["val_MASE"] + log["val_MAE"], rel=1e-5)
    assert log["val_loss"] == pytest.approx(log["val_MAE"] + log["val_AggregationMetric"], rel=1e-5)


def test_the_aggregate_leaves_the_padding_out():
    data = dataset(FRAME, min_prediction_length=1)
    model = build("DecoderMLP", data, loss=AggregationMetric(MAE()))
    (log,) = trainer().validate(model, loader := data.to_dataloader(False, 64), verbose=False)
    expected = (predict(model, data) - next(iter(loader))[1][0]).nanmean(0).abs().mean()
    assert log["val_loss"] == pytest.approx(expected.item(), rel=1e-4)


@pytest.mark.parametrize("name", [each for each in EMBEDDING_MODELS if each != "DeepAR"])
@pytest.mark.parametrize("targets", ["y", ["y", "z"]], ids=str)
def test_a_sum_trains_as_the_plain_loss_that_it_equals(name, targets):
    data = dataset(FRAME, target=targets, time_varying_unknown_reals=list(targets))
    plain = QuantileLoss if name == "DecoderMLP" else MASE
    forecasts = []
    for loss in (plain(), 0.5 * plain() + 0.5 * plain()):
        trainer(max_steps=1).fit(model := build(name, data, loss=loss), data.to_dataloader(False, 64))
        with torch.no_grad():
            forecasts.append(model.to_quantiles(model.eval()(next(iter(data.to_dataloader(False)))[0]), False))
    torch.testing.assert_close(*forecasts, atol=1e-3, rtol=1e-3)
    assert isinstance(pf.metrics.MultiHorizonMetric, type) and pf.metrics.MultiHorizonMetric is MultiHorizonMetric


@pytest.mark.parametrize("loss", [MAE, torchmetrics.MeanSquaredError, lambda: MAE() + RMSE()])
@pytest.mark.parametrize("targets", ["y", ["y", "z"]], ids=str)
def test_a_trained_model_is_copied_with_a_loss_of_its_own(loss, targets):
    data = dataset(FRAME, target=targets)
    trainer(max_steps=1).fit(model := build("DecoderMLP", data, loss=loss()), data.to_dataloader(False, 64))
    twin, score = copy.deepcopy(model.loss), model.loss.compute()
    assert type(twin) is type(model.loss) and twin.compute() == score
    trainer(max_steps=1).fit(build("DecoderMLP", data, loss=twin), data.to_dataloader(False, 2))
    assert model.loss.compute() == score != twin.compute()
