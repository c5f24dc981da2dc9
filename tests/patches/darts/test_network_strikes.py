"""These bugs are reported exactly when the result would have been another.

Patches: darts.instance_norm_rollout darts.nlinear_rollout darts.dropout_in_training darts.epoch_metrics
Needs: darts>=0.27 darts<0.27.2
"""

import pytest
import pytorch_lightning as pl
from darts.models import NLinearModel, TCNModel
from torchmetrics import MeanSquaredError

import compatshim
from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

SERIES = waves(2, 12)[1]


def run_patched(patch_id, call):
    """The call's result, and whether the bug struck."""

    def count():
        return sum(strike.count for strike in compatshim.strikes() if strike.id == patch_id)

    with compatshim.applied(only=[patch_id], strict=True):
        before = count()
        return call(), count() > before


@pytest.mark.parametrize(
    ("patch_id", "option"),
    [("darts.instance_norm_rollout", "use_reversible_instance_norm"), ("darts.nlinear_rollout", "normalize")],
)
def test_a_rollout_strikes_if_it_reuses_its_input(patch_id, option):
    model = NLinearModel(3, 3, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET), **{option: True}).fit(SERIES)
    cases = {(3, 3): False, (4, 3): True, (6, 3): False, (8, 3): True, (5, 2): True, (2, 2): False}
    for (n, roll_size), is_wrong in cases.items():
        forecast, struck = run_patched(patch_id, lambda n=n, roll=roll_size: model.predict(n, roll_size=roll))
        assert struck == is_wrong == (forecast != model.predict(n, roll_size=roll_size)), (n, roll_size)


class OnInTraining(pl.Callback):
    def on_train_epoch_start(self, trainer, network):
        network.set_mc_dropout(True)


class OffInValidation(OnInTraining):
    def on_validation_start(self, trainer, network):
        network.set_mc_dropout(False)


@pytest.mark.parametrize(
    ("dropout", "callback", "is_wrong"),
    [(0.5, OnInTraining, True), (0.5, OffInValidation, False), (0.0, OnInTraining, False)],
)
def test_dropout_strikes_unless_a_callback_mends_both_stages(dropout, callback, is_wrong):
    def losses():
        trainer = {**QUIET, "callbacks": [callback()]}
        model = TCNModel(6, 2, dropout=dropout, n_epochs=2, random_state=0, pl_trainer_kwargs=trainer)
        return model.fit(SERIES, val_series=SERIES).trainer.callback_metrics

    logged, struck = run_patched("darts.dropout_in_training", losses)
    assert struck == is_wrong == (logged != losses())


@pytest.mark.parametrize(("batch_size", "is_wrong"), [(8, False), (4, True)])
def test_a_metric_strikes_from_the_second_batch_of_an_epoch(batch_size, is_wrong):
    def metrics():
        options = {"batch_size": batch_size, "torch_metrics": MeanSquaredError(squared=False), "n_epochs": 2}
        model = NLinearModel(4, 1, random_state=0, pl_trainer_kwargs=dict(QUIET), **options)
        return model.fit(SERIES).trainer.callback_metrics

    logged, struck = run_patched("darts.epoch_metrics", metrics)
    assert struck == is_wrong == (logged != metrics())
