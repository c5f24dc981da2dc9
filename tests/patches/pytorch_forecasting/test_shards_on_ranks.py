"""Ranks that hold different rows end up with the labels and scales of all rows."""

import numpy as np
import pandas as pd
import pytest
import pytorch_forecasting as pf
import torch
from pytorch_forecasting.data import EncoderNormalizer, GroupNormalizer, MultiNormalizer, NaNLabelEncoder
from pytorch_forecasting.data import TorchNormalizer as Normalizer
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, QuantileTransformer, RobustScaler
from support import forecasting as f
from support.ranks import RANK, WORLD
from support.shards import ALL, BY_TIME, LABELS, OWN, OWN_TIMES, by_store, fit, ours, save, weights

import compatshim
from compatshim.kit.torch.ranks import all_equal, gather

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
def test_first_ranks_checkpoint_forecasts_every_series_unpatched(name, monkeypatch):
    training = f.dataset(OWN, target_normalizer=by_store())
    model = f.build(name, training)
    save(fit(model, training, strategy="ddp_find_unused_parameters_true"))
    assert f.labels(model) == model.hparams.embedding_labels["store"] == LABELS
    expected = f.predict(model, ALL)
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")  # unpatched, newer torch refuses the library's classes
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


@pytest.mark.parametrize(
    ("options", "column"),
    [
        (lambda: {"scalers": {"price": RobustScaler()}}, "price"),
        (lambda: {"scalers": {"price": QuantileTransformer(n_quantiles=10)}}, "price"),
        (lambda: {"target_normalizer": Normalizer(method="robust")}, "y"),
    ],
)
def test_fits_that_cannot_be_merged_stop_every_rank(options, column):
    training = f.dataset(OWN, **options())
    before = training.data
    with pytest.raises(ValueError, match=rf"column '{column}'.*Fit it on all rows.*global_embeddings"):
        fit(f.tft(training), training)
    assert training.data is before


def test_a_scaler_that_was_fitted_on_all_rows_is_kept():
    scaler = RobustScaler().fit(ALL[["price"]])
    training = f.dataset(OWN, scalers={"price": scaler})
    fit(f.tft(training), training)
    f.assert_same_samples(training, f.dataset(ALL, scalers={"price": scaler}))


def test_random_fits_of_the_same_rows_are_left_alone():
    training = f.dataset(ALL, scalers={"price": QuantileTransformer(n_quantiles=10, subsample=100, random_state=RANK)})
    before = training.data["reals"]
    assert not all_equal(gather(before.tolist()))
    fit(f.tft(training), training, use_distributed_sampler=True)
    assert training.data["reals"].equal(before)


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
