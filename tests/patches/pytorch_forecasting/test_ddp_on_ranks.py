import os
from itertools import chain

import lightning.pytorch
import pandas as pd
import pytest
import pytorch_forecasting as pf
import torch
from lightning.pytorch.callbacks import LambdaCallback
from packaging.version import Version
from support import forecasting as f
from support.ranks import DDP, RANK, WORLD
from torch.utils.data import DataLoader, Subset

import compatshim
from compatshim.kit.torch.ranks import all_equal, gather

FRAME = f.shop(range(7))
TWO_TARGETS = {"target": ["y", "z"], "time_varying_unknown_reals": ["y", "z"]}
NO_INPUTS = {"time_varying_known_reals": [], "static_categoricals": []}


def predict_on_all(model, data, trainer=(), **options):
    return model.predict(data, trainer_kwargs={**f.QUIET, **DDP, **dict(trainer)}, **options)


def plain(value):
    if isinstance(value, pd.DataFrame):
        return torch.tensor(pd.util.hash_pandas_object(value).to_numpy().astype("int64"))
    if isinstance(value, dict) or hasattr(value, "_fields"):
        return {name: plain(item) for name, item in value.items() if item is not None}
    return [plain(item) for item in value if item is not None] if isinstance(value, (list, tuple)) else value


@pytest.mark.parametrize(
    ("stores", "options"),
    [
        (1, {}),
        (7, {}),
        (7, {"batch_size": 2, "mode": "quantiles"}),
        (
            7,
            {
                "batch_size": 2,
                "mode": "raw",
                "return_x": True,
                "return_index": True,
                "return_decoder_lengths": True,
            },
        ),
        (7, {"batch_size": 3, "mode": ("raw", "prediction")}),
        (6, {"batch_size": 2, "return_y": True}),
    ],
)
@pytest.mark.parametrize("data", [{}, TWO_TARGETS], ids=["one_target", "two_targets"])
def test_predictions_equal_one_devices(stores, options, data):
    model, frame = f.tft(f.dataset(FRAME, **data)), f.shop(range(stores))
    torch.testing.assert_close(
        plain(predict_on_all(model, frame, **options)), plain(f.predict(model, frame, **options))
    )


@pytest.mark.parametrize("name", f.EMBEDDING_MODELS)
def test_every_model_predicts_completely(name):
    model = f.build(name, f.dataset(FRAME))
    found, expected = (
        predict_on_all(model, FRAME, batch_size=2, return_index=True),
        f.predict(model, FRAME, return_index=True),
    )
    assert found.index.equals(expected.index)
    assert found.output.shape == expected.output.shape
    assert name == "DeepAR" or found.output.allclose(expected.output, atol=1e-4)


def test_synchronised_loader():
    data = f.dataset(FRAME, min_prediction_length=1)
    model, loader = f.tft(data), data.to_dataloader(False, 4, batch_sampler="synchronized")
    torch.testing.assert_close(predict_on_all(model, loader), f.predict(model, loader), equal_nan=True)


@pytest.mark.skipif(pf.__version__.startswith("1.0."), reason="it can't take trainer_kwargs on one device either")
def test_predict_dependency():
    model = f.tft(f.dataset(FRAME))
    found, expected = (
        model.predict_dependency(FRAME, "price", [0.0, 1.0], trainer_kwargs={**f.QUIET, **extra}) for extra in (DDP, {})
    )
    pd.testing.assert_frame_equal(found, expected)


@pytest.mark.parametrize(("batch_size", "files"), [(2, 4), (3, 3)])
def test_output_dir_gets_a_file_for_every_batch(batch_size, files):
    model = f.tft(f.dataset(FRAME))
    predict_on_all(model, FRAME, batch_size=batch_size, output_dir=".", mode="prediction")
    gather(None)
    assert sorted(os.listdir()) == [f"predictions_{index}.pt" for index in range(files)]
    saved = [torch.load(name, weights_only=False).output for name in sorted(os.listdir())]
    torch.testing.assert_close(torch.cat(saved), f.predict(model, FRAME))


def test_each_rank_keeps_the_results_of_its_own_input():
    model, own = f.tft(f.dataset(FRAME)), f.shop([RANK, RANK + 1, RANK + 2])
    found = predict_on_all(model, own, {"use_distributed_sampler": False})
    torch.testing.assert_close(found, f.predict(model, own))
    torch.testing.assert_close(predict_on_all(model, own), found)


def test_inputs_of_unequal_sizes_are_whole_unless_a_callback_could_hang_on_them():
    model, own = f.tft(f.dataset(FRAME)), f.shop(range(1 + 3 * RANK))
    torch.testing.assert_close(predict_on_all(model, own, batch_size=2), f.predict(model, own))
    with pytest.raises(ValueError, match=r"use_distributed_sampler=False.*ddp_predict"):
        predict_on_all(model, own, {"callbacks": [LambdaCallback()]}, batch_size=2)


@pytest.mark.parametrize("data", [{}, TWO_TARGETS], ids=["one_target", "two_targets"])
def test_val_loss_is_weighted_by_samples(data):
    whole = f.dataset(FRAME, **data)
    own = whole.filter(lambda index: (index["store"].str[1:].astype(int) // 2).clip(upper=WORLD - 1) == RANK)
    model = f.tft(whole)
    trainer = f.trainer(use_distributed_sampler=False, **DDP)
    (found,) = trainer.validate(model, own.to_dataloader(False, 16), verbose=False)
    (expected,) = f.trainer().validate(model, whole.to_dataloader(False, len(whole)), verbose=False)
    assert found["val_loss"] == pytest.approx(expected["val_loss"], rel=1e-4)
    assert all_equal(gather(found))


def uneven_run(schedule, validation="own", kind=pf.TemporalFusionTransformer):
    whole = f.dataset(FRAME)
    own = whole.filter(lambda index: index["store"] <= f"s{RANK}")  # 3 batches on rank 0, and 6 on rank 1
    limits = {"max_steps": 6, "num_sanity_val_steps": 0, "limit_val_batches": 1}
    trainer = f.trainer(use_distributed_sampler=False, **limits, **schedule, **DDP)
    model = kind.from_dataset(whole, hidden_size=4, optimizer="adam")
    loaders = own.to_dataloader(True, 6), (own if validation == "own" else whole).to_dataloader(False, 64)
    return trainer, lambda: trainer.fit(model, *loaders)


@pytest.mark.parametrize(
    "schedule", [{"val_check_interval": 3}, {"val_check_interval": 2, "check_val_every_n_epoch": None}]
)
def test_uneven_shards_that_validate_at_the_same_steps_are_averaged(schedule):
    trainer, run = uneven_run(schedule)
    run()
    assert trainer.global_step == 6
    assert all_equal(gather(float(trainer.callback_metrics["val_loss"])))


@pytest.mark.parametrize("schedule", [{}, {"val_check_interval": 2}])
def test_uneven_shards_that_validate_at_other_steps_stop_before_training(schedule):
    trainer, run = uneven_run(schedule)
    with pytest.raises(RuntimeError, match=r"check_val_every_n_epoch=None.*ddp_val_loss"):
        run()
    assert trainer.global_step == 0


def test_a_subclass_stops_once_it_has_let_the_library_log():
    class Mine(pf.TemporalFusionTransformer):
        def validation_step(self, batch, batch_idx):
            return super().validation_step(batch, batch_idx)

    trainer, run = uneven_run({"val_check_interval": 2}, kind=Mine)
    with pytest.raises(RuntimeError, match="check_val_every_n_epoch=None"):
        run()
    assert trainer.global_step == 2


def test_ranks_that_each_validate_on_all_samples_need_no_common_steps():
    trainer, run = uneven_run({}, validation="whole")
    run()
    assert trainer.global_step == 6


class Synced(pf.TemporalFusionTransformer):
    def log(self, *args, **kwargs):
        super().log(*args, sync_dist=True, **kwargs)


LINEAR = {"logging_metrics": torch.nn.ModuleList([pf.MAE(), pf.SMAPE()])}
REPEATS = {
    "tft": ({}, lambda data: f.tft(data, **LINEAR)),
    "mase": ({}, lambda data: f.tft(data, loss=pf.MASE(), **LINEAR)),
    "two_targets": (TWO_TARGETS, lambda data: f.tft(data, **LINEAR)),
    "weights": ({"weight": "z"}, lambda data: f.tft(data, **LINEAR)),
    "synced": ({}, lambda data: Synced.from_dataset(data, hidden_size=4, **LINEAR)),
    "backcast": (
        NO_INPUTS,
        lambda data: nbeats(data, stack_types=["generic"], backcast_loss_ratio=0.5, loss=pf.MAE(), **LINEAR),
    ),
}


@pytest.mark.parametrize("name", REPEATS)
@pytest.mark.parametrize(("stores", "batch_size"), [(1, 4), (5, 2), (5, 4), (7, 2)])
def test_a_sample_that_evens_out_the_ranks_counts_once(name, stores, batch_size):
    options, build = REPEATS[name]
    data = f.dataset(f.shop(range(stores)), predict_mode=True, **options)
    torch.manual_seed(0)
    model = build(data)
    (found,) = f.trainer(**DDP).validate(model, data.to_dataloader(False, batch_size), verbose=False)
    (expected,) = f.trainer().validate(model, data.to_dataloader(False, stores), verbose=False)
    assert found == pytest.approx(expected, rel=1e-4)


def test_a_repeat_with_the_longest_horizon_counts_once():
    data = f.dataset(f.shop([0], 12), min_prediction_length=1)
    by_length = sorted(range(len(data)), key=lambda index: -int(data[index][0]["decoder_length"]))
    picked = [by_length[0], by_length[-1], by_length[0]]  # rank 1 gets the short sample, and a repeat of the first
    model = f.tft(data, loss=pf.MAE())

    def val_loss(indices, **options):
        loader = DataLoader(Subset(data, indices), 2, collate_fn=data._collate_fn)
        return f.trainer(**options).test(model, loader, verbose=False)[0]["test_loss"]

    expected = (2 * val_loss(picked[::2]) + val_loss(picked[1:2])) / 3
    assert val_loss(picked, **DDP) == pytest.approx(expected, rel=1e-4)


def test_the_users_own_values_keep_the_repeat():
    class Mine(pf.TemporalFusionTransformer):
        def validation_step(self, batch, batch_idx):
            self.log("mine", super().validation_step(batch, batch_idx)["loss"], batch_size=len(batch[1][0]))

    data = f.dataset(FRAME, predict_mode=True)
    model = Mine.from_dataset(data, hidden_size=4)

    def mine():
        return f.trainer(**DDP).validate(model, data.to_dataloader(False, 4), verbose=False)[0]["mine"]

    with compatshim.applied(only=[]):
        expected = mine()
    assert mine() == expected


def test_what_the_users_forward_logs_is_not_averaged():
    class Mine(pf.TemporalFusionTransformer):
        def forward(self, x):
            self.log("val_rank_loss", torch.tensor(float(RANK)), on_step=False, on_epoch=True, batch_size=1)
            return super().forward(x)

    data = f.dataset(FRAME, predict_mode=True)
    (found,) = f.trainer(**DDP).validate(
        Mine.from_dataset(data, hidden_size=4), data.to_dataloader(False, 4), verbose=False
    )
    assert found.pop("val_rank_loss") == RANK
    assert all_equal(gather(found))


def test_what_the_users_log_renames_is_averaged():
    class Mine(pf.TemporalFusionTransformer):
        def log(self, name, *args, **kwargs):
            super().log(name.replace("_", "/"), *args, **kwargs)

    data = f.dataset(FRAME, predict_mode=True)
    (found,) = f.trainer(**DDP).validate(
        Mine.from_dataset(data, hidden_size=4), data.to_dataloader(False, 4), verbose=False
    )
    assert "val/loss" in found
    assert all_equal(gather(found))


def test_each_of_several_validation_loaders_is_averaged():
    whole = f.dataset(FRAME)
    loaders = [
        whole.filter(lambda index, last=last: index["store"] <= last).to_dataloader(False, 8) for last in ("s1", "s3")
    ]

    class SeveralLoaders(pf.TemporalFusionTransformer):
        def validation_step(self, batch, batch_idx, dataloader_idx):
            return super().validation_step(batch, batch_idx)

    torch.manual_seed(0)
    model = SeveralLoaders.from_dataset(whole, hidden_size=4)
    found, expected = (f.trainer(**options).validate(model, loaders, verbose=False) for options in (DDP, {}))
    for index in range(2):
        name = f"val_loss/dataloader_idx_{index}"
        assert found[index][name] == pytest.approx(expected[index][name], rel=1e-4)


def test_validating_and_predicting_in_inference_mode_as_under_nccl(as_under_nccl):
    model, own = f.tft(f.dataset(FRAME)), f.dataset(f.shop([RANK, 5]))
    with as_under_nccl(lightning.pytorch, model):
        (metrics,) = f.trainer(use_distributed_sampler=False, **DDP).validate(model, own.to_dataloader(False, 16))
        found = predict_on_all(model, FRAME, batch_size=2)
    assert all_equal(gather(metrics))
    torch.testing.assert_close(found, f.predict(model, FRAME))
    f.trainer(use_distributed_sampler=False, **DDP).fit(
        model, own.to_dataloader(True, 8)
    )  # it was recoded in that mode


def test_samples_of_different_series_are_independent_and_repeat_for_a_seed():
    frame = f.shop(range(4))
    model = f.build("DeepAR", f.dataset(frame))

    def samples():
        torch.manual_seed(0)
        twice = [predict_on_all(model, frame, batch_size=2, mode="samples", n_samples=300)[:, 0] for _ in range(2)]
        return torch.cat(twice), torch.rand(1).item()

    drawn, next_number = samples()
    assert (drawn.corrcoef() - torch.eye(8)).abs().max() < 0.3
    assert samples()[0].equal(drawn)
    assert all_equal(gather(next_number))


def test_synchronised_batches_are_shared_out_and_reshuffled():
    epochs = []
    record = LambdaCallback(
        on_train_epoch_start=lambda *_: epochs.append([]),
        on_train_batch_start=lambda _, __, batch, ___: epochs[-1].append(batch[0]["decoder_time_idx"][:, 0].tolist()),
    )
    data = f.dataset(f.shop(range(3), 18))  # 7 times, so the batches don't divide evenly
    loaders = [data.to_dataloader(train, 3, batch_sampler="synchronized") for train in (True, False)]
    f.trainer(max_steps=-1, max_epochs=2, callbacks=[record], **DDP).fit(f.tft(data), *loaders)
    assert epochs[0] != epochs[1]
    for epoch in zip(*gather(epochs)):
        batches = list(chain(*epoch))
        assert all(len(set(batch)) == 1 for batch in batches)
        assert {batch[0] for batch in batches} == set(range(8, 15))
        assert len(batches) < 7 + WORLD


def nbeats(data, **options):
    stack = {"num_blocks": [1], "num_block_layers": [2], "widths": [4], "expansion_coefficient_lengths": [3]}
    return pf.NBeats.from_dataset(data, sharing=[False], optimizer="adam", **stack, **options)


UNUSED = {
    "generic": (NO_INPUTS, lambda data: nbeats(data, stack_types=["generic"]), True),
    "backcast_loss": (
        NO_INPUTS,
        lambda data: nbeats(data, stack_types=["generic"], backcast_loss_ratio=0.5, loss=pf.MAE()),
        False,
    ),
    "trend": (NO_INPUTS, lambda data: nbeats(data, stack_types=["trend"]), False),
    "tft": ({}, f.tft, False),
    "tft_one_input": ({"time_varying_unknown_reals": []}, f.tft, True),
}
if Version(pf.__version__) >= Version("1.3"):  # before that it can't run on one device either
    UNUSED["tft_no_future"] = (NO_INPUTS, f.tft, True)
    UNUSED["tft_two_past_inputs"] = ({**NO_INPUTS, "time_varying_unknown_reals": ["y", "z"]}, f.tft, False)


@pytest.mark.parametrize("name", UNUSED)
def test_only_affected_configurations_search_for_unused_parameters(name):
    options, build, expected = UNUSED[name]
    data, searches = f.dataset(FRAME, **options), []
    record = LambdaCallback(on_train_start=lambda trainer, _: searches.append(trainer.model.find_unused_parameters))
    trainer = f.trainer(max_steps=3, callbacks=[record], **DDP)
    trainer.fit(build(data), data.to_dataloader(True, 8))
    assert (trainer.global_step, searches) == (3, [expected])
