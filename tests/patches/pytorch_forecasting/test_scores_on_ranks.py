"""Patches: pytorch_forecasting.rmse_by_batch pytorch_forecasting.logged_padding pytorch_forecasting.ddp_val_loss
Patches: pytorch_forecasting.multi_target_batch_weights pytorch_forecasting.output_dir_by_epoch
Patches: pytorch_forecasting.multi_loss_network_untrained
"""

import pytest
import pytorch_forecasting as pf
import torch
from pytorch_forecasting.metrics import MAE, RMSE, ImplicitQuantileNetworkDistributionLoss
from support import forecasting as f
from support.ranks import DDP, RANK

from compatshim.kit.torch.ranks import all_equal, gather

FRAME = f.shop(range(3), 14)


class Synced(pf.DecoderMLP):
    def log(self, *args, **kwargs):
        super().log(*args, sync_dist=True, **kwargs)


class Mean(MAE):
    """Knows only padded tensors."""

    def update(self, y_pred, y):
        super().update(y_pred, y[0].float())


class Talking(Mean):
    def compute(self):
        torch.distributed.all_reduce(sums := torch.stack([self.losses, self.lengths]))
        return sums[0] / sums[1]


def built(data, *metrics, kind=pf.DecoderMLP, **options):
    torch.manual_seed(0)
    return kind.from_dataset(
        data, hidden_size=4, optimizer="adam", logging_metrics=torch.nn.ModuleList(metrics), **options
    )


def validated(model, loader, **options):
    return f.trainer(**options).validate(model, loader, verbose=False)[0]


@pytest.mark.parametrize("kind", [pf.DecoderMLP, Synced])
@pytest.mark.parametrize(("size", "is_split"), [(2, True), (64, True), (2, False)])
@pytest.mark.parametrize("data", [{"min_prediction_length": 2}, {"target": ["y", "z"]}], ids=["ragged", "two_targets"])
def test_rmse_is_one_root_over_all_ranks(kind, size, is_split, data):
    data = f.dataset(FRAME, **data)
    assert len(data) % 2  # so a sample is repeated
    found = validated(
        built(data, RMSE(), kind=kind), data.to_dataloader(False, size), use_distributed_sampler=is_split, **DDP
    )
    expected = validated(built(data, RMSE()), data.to_dataloader(False, 64))
    names = [name for name in expected if "RMSE" in name or data.multi_target]
    assert [found[name] for name in names] == pytest.approx([expected[name] for name in names], rel=1e-4)
    assert all_equal(gather(found))


def one_ragged_rank():
    data = f.dataset(FRAME, min_prediction_length=2)
    samples = [index for index in range(len(data)) if RANK or data[index][0]["decoder_length"] == 4][:6]
    return data, data.to_dataloader(False, 6, sampler=samples)


def test_a_metric_that_syncs_at_each_step_meets_the_other_rank_once():
    data, loader = one_ragged_rank()
    model = built(data, Mean(dist_sync_on_step=True), MAE(dist_sync_on_step=True))
    found = validated(model, loader, use_distributed_sampler=False, **DDP)
    assert found["val_Mean"] == pytest.approx(found["val_MAE"], rel=1e-5)


def test_a_repeat_is_left_out_of_a_scripts_own_metric():
    data = f.dataset(FRAME, min_prediction_length=2)
    found = validated(built(data, Mean(), MAE()), data.to_dataloader(False, 64), **DDP)
    assert found["val_Mean"] == pytest.approx(found["val_MAE"], rel=1e-5)


def test_a_metric_with_a_collective_of_its_own_meets_the_other_rank_once():
    data, loader = one_ragged_rank()
    found = validated(built(data, Talking(), MAE(dist_sync_on_step=True)), loader, use_distributed_sampler=False, **DDP)
    assert found["val_Talking"] == pytest.approx(found["val_MAE"], rel=1e-5)


@pytest.mark.parametrize("interval", ["epoch", "batch_and_epoch"])
def test_the_epochs_file_has_every_sample_once(interval):
    model = f.tft(f.dataset(FRAME))
    options = {"return_index": True, "batch_size": 1}
    model.predict(FRAME, output_dir=".", write_interval=interval, trainer_kwargs={**f.QUIET, **DDP}, **options)
    gather(None)
    found, expected = torch.load("predictions.pt", weights_only=False), f.predict(model, FRAME, **options)
    assert found.index.equals(expected.index) and found.output.allclose(expected.output)


def test_the_ranks_train_one_network_in_the_loss():
    data = f.dataset(FRAME, target=["y", "z"])
    model = built(data, loss=ImplicitQuantileNetworkDistributionLoss(hidden_size=2))
    before = (weight := model.loss[0].quantile_network.output_layer[0].weight).clone()
    f.trainer(**DDP).fit(model, data.to_dataloader(False, 2))
    assert not weight.equal(before) and all_equal(gather(weight.tolist()))
