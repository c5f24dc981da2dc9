import pickle

import numpy as np
import pandas as pd
import pytest
import pytorch_forecasting as pf
import torch
from lightning.pytorch import LightningDataModule
from lightning.pytorch.callbacks import LambdaCallback
from lightning.pytorch.strategies import DDPStrategy
from pytorch_forecasting.data import EncoderNormalizer, GroupNormalizer, MultiNormalizer, NaNLabelEncoder
from pytorch_forecasting.data import TorchNormalizer as Normalizer
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, RobustScaler
from support import forecasting as f
from support.ranks import DDP, RANK, WORLD

import compatshim
from compatshim import CompatshimWarning
from compatshim.kit.torch.ranks import all_equal, from_first_rank, gather

STORES = range(2 * WORLD + 1)
ALL = f.shop(STORES)
OWN = f.shop(STORES[RANK::WORLD])  # rank 0 has one store more
BY_TIME = f.shop(range(3), 20 * WORLD)
OWN_TIMES = BY_TIME[BY_TIME["t"] // 20 == RANK]
LABELS = {f"s{store}": store for store in STORES}


def fit(model, training, validation=None, ckpt_path=None, **options):
    trainer = f.trainer(**{**DDP, "use_distributed_sampler": False, **options})
    loaders = [data.to_dataloader(data is training, 8) for data in (training, validation) if data is not None]
    trainer.fit(model, *loaders, ckpt_path=ckpt_path)
    return trainer


def save(trainer):
    trainer.save_checkpoint("model.ckpt")
    gather(None)  # Lightning 2.0 doesn't wait for the file


def weights(model):
    return {name: value.tolist() for name, value in model.state_dict().items()}


def ours(warnings):
    return [str(each.message) for each in warnings if each.category is CompatshimWarning]


def by_store(**options):
    return GroupNormalizer(groups=["store"], **options)


DATASETS = {
    "default": dict,
    "by_group": lambda: {"target_normalizer": by_store(transformation="softplus"), "add_target_scales": True},
    "target_scales": lambda: {
        "add_target_scales": True,
        "add_relative_time_idx": True,
        "min_encoder_length": 4,
    },
    "uncentered": lambda: {"target_normalizer": by_store(center=False)},
    "uncentered_overall": lambda: {"target_normalizer": GroupNormalizer(center=False)},
    "overall": lambda: {"target_normalizer": Normalizer()},
    "overall_uncentered": lambda: {"target_normalizer": Normalizer(center=False)},
    "per_sample": lambda: {"target_normalizer": EncoderNormalizer()},
    "unscaled": lambda: {"target_normalizer": None, "scalers": {"price": None}},
    "add_nan": lambda: {"categorical_encoders": {"store": NaNLabelEncoder(add_nan=True)}},
    "variable_groups": lambda: {
        "time_varying_known_categoricals": ["holiday", "promo"],
        "variable_groups": {"holiday": ["holiday_a", "holiday_b"]},
    },
    "lags": lambda: {"lags": {"y": [2, 5]}, "add_target_scales": True},
    "two_ids": lambda: {
        "group_ids": ["region", "store"],
        "target_normalizer": GroupNormalizer(groups=["region", "store"]),
    },
    "scale_by_group": lambda: {
        "group_ids": ["region", "store"],
        "target_normalizer": GroupNormalizer(groups=["region", "store"], scale_by_group=True),
    },
    "numeric_id": lambda: {
        "group_ids": ["store_number"],
        "target_normalizer": GroupNormalizer(groups=["store_number"]),
    },
    "extremes": lambda: {
        "time_varying_known_reals": ["price", "z"],
        "scalers": {"price": MinMaxScaler(), "z": MaxAbsScaler()},
    },
    "grouped_real": lambda: {"scalers": {"price": by_store()}},
    "two_targets_per_sample": lambda: {
        "target": ["y", "z"],
        "time_varying_unknown_reals": ["y", "z"],
        "target_normalizer": MultiNormalizer([EncoderNormalizer(), EncoderNormalizer()]),
        "add_target_scales": True,
    },
    "two_targets": lambda: {
        "target": ["y", "z"],
        "time_varying_unknown_reals": ["y", "z"],
        "target_normalizer": MultiNormalizer([by_store(), Normalizer()]),
    },
}
SPLITS = {"series": (OWN, ALL), "time": (OWN_TIMES, BY_TIME)}
CASES = [(name, "series") for name in DATASETS] + [
    (name, "time") for name in ("by_group", "uncentered", "two_ids", "scale_by_group", "grouped_real")
]


@pytest.mark.parametrize(("name", "split"), CASES)
def test_each_shard_is_encoded_as_if_fitted_on_all_rows(name, split):
    own, everything = SPLITS[split]
    training = f.dataset(own, **DATASETS[name]())
    validation = training.from_dataset(training, own, predict=True)
    early_test_set = training.from_dataset(training, own, predict=True)
    model = f.tft(training)
    fit(model, training, validation, limit_train_batches=2)

    whole = f.dataset(everything, **DATASETS[name]())
    f.assert_same_samples(training, whole)
    f.assert_same_samples(pf.TimeSeriesDataSet.from_parameters(model.dataset_parameters, everything), whole)
    assert model.hparams.embedding_sizes == f.tft(whole).hparams.embedding_sizes
    assert {k: v.shape for k, v in model.state_dict().items()} == {
        k: v.shape for k, v in f.tft(whole).state_dict().items()
    }
    assert all_equal(gather(weights(model)))
    for data in (validation, early_test_set):
        torch.testing.assert_close(f.predict(model, data), f.predict(model, own), atol=1e-3, rtol=1e-4)


@pytest.mark.parametrize("name", f.EMBEDDING_MODELS)
def test_first_ranks_checkpoint_forecasts_every_series_unpatched(name):
    training = f.dataset(OWN, target_normalizer=by_store())
    model = f.build(name, training)
    save(fit(model, training, strategy="ddp_find_unused_parameters_true"))
    assert f.labels(model) == model.hparams.embedding_labels["store"] == LABELS
    expected = f.predict(model, ALL)
    with compatshim.applied(only=[]):
        loaded = type(model).load_from_checkpoint("model.ckpt")
        torch.testing.assert_close(f.predict(loaded, ALL), expected)
    np.testing.assert_allclose(expected.mean(1), ALL.groupby("store")["y"].mean(), atol=4.9)
    assert f.predict(loaded, f.dataset(OWN, target_normalizer=by_store(), predict_mode=True)).allclose(
        f.predict(model, OWN)
    )


def test_tens_of_thousands_of_series(monkeypatch):
    """So many that the embedding keeps its width."""
    monkeypatch.setattr("yaml.dump", lambda *args, **kwargs: "")  # the constructor would dump every label
    numbers = np.arange(40_000 * WORLD).repeat(3)
    y, price = np.random.default_rng(0).random((2, len(numbers))) + numbers % WORLD
    everything = pd.DataFrame({"store": numbers, "t": np.arange(len(numbers)) % 3, "y": y, "price": price})
    everything["store"] = everything["store"].map("store{}".format)
    training, whole = (
        f.dataset(rows, max_encoder_length=2, max_prediction_length=1, target_normalizer=by_store())
        for rows in (everything[numbers % WORLD == RANK], everything)
    )
    model = f.tft(training)
    fit(model, training, max_steps=1)
    assert list(f.labels(model).items()) == list(
        whole.get_parameters()["categorical_encoders"]["store"].classes_.items()
    )
    pd.testing.assert_frame_equal(model.output_transformer.norm_, whole.target_normalizer.norm_)
    assert model.output_transformer.missing_ == whole.target_normalizer.missing_
    assert len(model.input_embeddings["store"].weight) == 40_000 * WORLD
    own = torch.isin(whole.data["groups"][:, 0], training.data["groups"])
    for name in ("groups", "categoricals", "reals"):
        torch.testing.assert_close(training.data[name], whole.data[name][own])


def test_nan_class_stays_first_and_groups_keep_their_scale():
    encoders = {"store": NaNLabelEncoder(add_nan=True)}
    training = f.dataset(OWN, categorical_encoders=encoders, target_normalizer=by_store())
    model = f.tft(training)
    fit(model, training)
    assert f.labels(model) == {"nan": 0, **{label: code + 1 for label, code in LABELS.items()}}
    scales = f.predict(model, ALL, return_x=True).x["target_scale"]
    np.testing.assert_allclose(scales[:, 0], ALL.groupby("store")["y"].mean(), rtol=1e-5)


def test_lagged_categoricals_follow_their_column():
    options = {"time_varying_known_categoricals": ["promo"], "lags": {"promo": [1]}}
    training = f.dataset(OWN, **options)
    fit(f.tft(training, embedding_sizes=dict.fromkeys(training.categoricals, (20, 3))), training)
    f.assert_same_samples(training, f.dataset(ALL, **options))


def test_categorical_target_gets_an_output_for_every_class():
    options = {
        "target": "promo",
        "time_varying_unknown_reals": [],
        "time_varying_unknown_categoricals": ["promo"],
    }
    training = f.dataset(OWN[OWN["promo"] < "p9"] if RANK else OWN[OWN["store"] == "s0"], **options)
    model = f.tft(training, loss=pf.CrossEntropy())
    fit(model, training)
    classes = model.output_transformer.classes_
    assert all_equal(gather(classes))
    assert model.output_layer.out_features == model.hparams.output_size == len(classes) > 3
    assert set(model.output_transformer.inverse_transform(training.data["target"][0])) <= set(OWN["promo"])


def test_ranks_that_chose_different_automatic_transformations():
    everything = ALL.assign(y=ALL["y"] - 6)  # only store 0 is negative
    training = f.dataset(everything[everything["store"].isin(OWN["store"])])
    assert not all_equal(gather(training.target_normalizer.transformation))
    fit(f.tft(training), training)
    f.assert_same_samples(training, f.dataset(everything))


def test_robust_scaler_takes_one_ranks_fit_with_a_warning():
    training = f.dataset(OWN, scalers={"price": RobustScaler()})
    first = from_first_rank(training.get_parameters()["scalers"]["price"])
    with pytest.warns(CompatshimWarning, match="'price' can't be merged exactly"):
        fit(f.tft(training), training)
    f.assert_same_samples(training, f.dataset(ALL, scalers={"price": first}))


def test_robust_statistics_of_separate_groups_merge_silently(recwarn):
    training = f.dataset(OWN, target_normalizer=by_store(method="robust"))
    fit(f.tft(training), training)
    assert not ours(recwarn)
    f.assert_same_samples(training, f.dataset(ALL, target_normalizer=by_store(method="robust")))


def test_ranks_that_agree_are_left_alone_bit_for_bit():
    def train():
        training = f.dataset(
            ALL,
            categorical_encoders={"store": NaNLabelEncoder().fit(ALL["store"][::-1][:1]).fit(ALL["store"])},
        )
        model, data = f.tft(training), training.data
        fit(model, training, use_distributed_sampler=True)
        return weights(model), f.labels(model), training.data is data, torch.rand(1).item()

    with compatshim.applied(only=[]):
        expected = train()
    assert train() == expected


def test_users_fitted_encoder_is_not_changed():
    encoder = NaNLabelEncoder().fit(OWN["store"])
    classes = dict(encoder.classes_)
    training = f.dataset(OWN, categorical_encoders={"store": encoder})
    model = f.tft(training)
    fit(model, training)
    assert (encoder.classes_, f.labels(model)) == (classes, LABELS)
    assert training.categorical_encoders["store"].classes_ == LABELS


def test_data_module_and_subclass_with_its_own_setup():
    calls = []

    class Shards(LightningDataModule):
        def train_dataloader(self):
            calls.append("train_dataloader")
            self.training = f.dataset(OWN)
            return self.training.to_dataloader(True, 8)

    class Mine(pf.TemporalFusionTransformer):
        def setup(self, stage):
            calls.append("setup")
            self.extra = torch.nn.Identity()
            self.output_layer.bias.data.fill_(7)
            self.input_embeddings.requires_grad_(False)

    model, shards = Mine.from_dataset(f.dataset(f.shop([0])), learning_rate=0.0, optimizer="adam"), Shards()
    f.trainer(use_distributed_sampler=False, **DDP).fit(model, datamodule=shards)
    f.assert_same_samples(shards.training, f.dataset(ALL))
    assert calls == ["setup", "train_dataloader"]
    assert hasattr(model, "extra")
    assert (model.output_layer.bias == 7).all()
    assert not model.input_embeddings["store"].weight.requires_grad


@pytest.mark.parametrize("built_on", ["one store", "its own shard"])
@pytest.mark.parametrize("sanity_steps", [0, 2])
def test_shards_that_hooks_make_are_agreed_in_lightnings_order(built_on, sanity_steps):
    calls, made = [], []

    class Shards(LightningDataModule):
        def train_dataloader(self):
            calls.append(("train_dataloader", len(self.trainer.optimizers)))
            made.append(f.dataset(OWN, target_normalizer=by_store()))
            return made[-1].to_dataloader(True, 8)

        def val_dataloader(self):
            made.append(f.dataset(OWN, target_normalizer=by_store()))
            return made[-1].to_dataloader(False, 64)

    early = f.dataset(OWN if built_on == "its own shard" else f.shop([0]), target_normalizer=by_store())
    torch.manual_seed(RANK)
    model = pf.TemporalFusionTransformer.from_dataset(early, hidden_size=4, optimizer="adam")
    model, initial = pickle.loads(pickle.dumps(model)), {}  # as a spawned rank gets it
    record = LambdaCallback(
        on_fit_start=lambda *_: calls.append("on_fit_start"), on_train_start=lambda *_: initial.update(weights(model))
    )
    options = {"num_sanity_val_steps": sanity_steps, "limit_train_batches": 2, "callbacks": [record]}
    f.trainer(use_distributed_sampler=False, **options, **DDP).fit(model, datamodule=Shards())

    whole = f.dataset(ALL, target_normalizer=by_store())
    assert calls == ["on_fit_start", ("train_dataloader", 1)]
    assert model.hparams.embedding_sizes == f.tft(whole).hparams.embedding_sizes
    for data in made:
        f.assert_same_samples(data, whole)
    table = "input_embeddings.embeddings.store.weight"
    assert weights(model)[table] != initial[table]
    assert all_equal(gather(weights(model)))


def test_users_embedding_sizes_are_kept():
    training = f.dataset(OWN)
    model = f.tft(training, embedding_sizes={"store": (40, 3)})
    fit(model, training)
    assert model.input_embeddings["store"].weight.shape == (40, 3)
    assert f.labels(model) == LABELS


def test_a_job_that_runs_unpatched_is_left_as_it_was_if_the_ranks_cannot_agree():
    training = f.dataset(OWN)
    model, before = f.tft(training, embedding_sizes={"store": (3, 2)}), dict(vars(training))
    with pytest.warns(CompatshimWarning, match=f"could not agree.*'store' 3 rows, but it has {len(STORES)} categories"):
        assert fit(model, training).global_step == 2
    assert all(vars(training)[name] is value for name, value in before.items())
    assert sorted(f.labels(model)) == sorted(OWN["store"].unique())


def test_trained_weights_are_never_replaced():
    training = f.dataset(OWN)
    model = f.tft(training)
    if RANK == 1:
        f.trainer().fit(model, training.to_dataloader(True, 8))
    before = weights(model)
    with pytest.raises(ValueError, match=r"'store'.*trained or loaded"):
        fit(model, training)
    assert RANK != 1 or weights(model) == before


def test_reloaded_model_trains_on_shards_and_keeps_its_weights():
    whole = f.dataset(ALL)
    save(fit(f.tft(whole), whole))
    model = pf.TemporalFusionTransformer.load_from_checkpoint("model.ckpt", learning_rate=0.0)
    before, training = weights(model), f.dataset(OWN)
    fit(model, training)
    assert weights(model) == before
    f.assert_same_samples(training, whole)
    with pytest.raises(ValueError, match="'store' has 's99'"):  # its scales are now agreed
        fit(model, f.dataset(f.shop([99 if RANK == 1 else 0])))


def test_resuming_a_sharded_run(monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")  # newer torch refuses the library's own classes
    first = f.dataset(OWN, target_normalizer=by_store())
    trained = f.tft(first)
    save(fit(trained, first))
    training = f.dataset(OWN, target_normalizer=by_store())
    model = f.tft(training)
    assert fit(model, training, ckpt_path="model.ckpt", max_steps=3).global_step == 3
    f.assert_same_samples(training, first)

    alone = f.tft(f.dataset(OWN))
    f.trainer().validate(alone, first.to_dataloader(False, 64), ckpt_path="model.ckpt", verbose=False)
    assert weights(alone) == weights(trained)


def test_explicit_categories_still_merge_the_scales():
    training = f.dataset(OWN, target_normalizer=by_store())
    fit(f.tft(training, global_categories=ALL), training)
    f.assert_same_samples(training, f.dataset(ALL, target_normalizer=by_store()))


def test_unknown_validation_label_on_one_rank_raises_on_all():
    training = f.dataset(OWN)
    with pytest.raises(ValueError, match="'store' has 's99'"):
        fit(f.tft(training), training, f.dataset(f.shop([99 if RANK == 1 else 0])))


@pytest.mark.parametrize(
    "limits", [{"max_steps": -1}, {"max_steps": 5}, {"max_steps": 3, "accumulate_grad_batches": 2}]
)
def test_a_rank_that_would_run_out_is_an_error(limits):
    training = f.dataset(OWN)
    with pytest.raises(RuntimeError, match="limit_train_batches=4"):
        fit(f.tft(training), training, max_epochs=1, **limits)


@pytest.mark.parametrize("limits", [{"max_steps": 4}, {"max_steps": -1, "limit_train_batches": 4}])
def test_unequal_shards_within_the_limits_train(limits):
    training = f.dataset(OWN)
    assert (
        fit(f.tft(training), training, training.filter(lambda x: x.store > ""), max_epochs=1, **limits).global_step == 4
    )


def test_a_callback_may_stop_unequal_shards_in_time():
    training = f.dataset(OWN)
    stop = LambdaCallback(on_train_batch_end=lambda trainer, *_: setattr(trainer, "should_stop", True))
    with pytest.warns(CompatshimWarning, match="limit_train_batches=4"):
        assert fit(f.tft(training), training, max_steps=-1, max_epochs=1, callbacks=[stop]).global_step == 1


class WrapsByItself(DDPStrategy):
    """Sets itself up without DDPStrategy.setup, as FSDP and DeepSpeed do. Those need a GPU."""

    def setup(self, trainer):
        self.configure_ddp()
        self.setup_optimizers(trainer)


def test_another_strategy_warns_if_the_ranks_differ(recwarn):
    whole = f.dataset(ALL)
    fit(f.tft(whole), whole.from_dataset(whole, OWN), strategy=WrapsByItself())
    assert not ours(recwarn)
    training = f.dataset(f.shop([RANK, RANK + WORLD]))
    with pytest.warns(CompatshimWarning, match="under WrapsByItself they can't be merged"):
        fit(f.tft(training), training, strategy=WrapsByItself())


def test_second_split_of_shards_warns(recwarn):
    training = f.dataset(OWN)
    with pytest.warns(CompatshimWarning, match="use_distributed_sampler=False"):
        fit(f.tft(training), training, use_distributed_sampler=True, max_steps=1)
    whole = f.dataset(ALL)
    fit(f.tft(whole), whole, use_distributed_sampler=True)
    assert not ours(recwarn)
