"""Laws of pytorch-forecasting's datasets, models and metrics.

Patches: pytorch_forecasting.scale_of_another_series pytorch_forecasting.fill_scaled_by_first_series
Patches: pytorch_forecasting.lags_across_gaps pytorch_forecasting.lagged_target_leak pytorch_forecasting.logged_padding
Patches: pytorch_forecasting.mase_denominator pytorch_forecasting.mase_weights
Patches: pytorch_forecasting.tide_targets_untrained pytorch_forecasting.one_sample_unscaled
Patches: pytorch_forecasting.random_length_times pytorch_forecasting.scales_in_sorted_order
Patches: pytorch_forecasting.lags_at_filled_steps pytorch_forecasting.lags_without_normalizer
Patches: pytorch_forecasting.empty_encoder pytorch_forecasting.rmse_by_batch
Patches: pytorch_forecasting.multi_target_batch_weights
"""

import numpy as np
import pandas as pd
import pytest
import torch
from pytorch_forecasting import TimeSeriesDataSet, metrics
from pytorch_forecasting.data import EncoderNormalizer, GroupNormalizer, NaNLabelEncoder, TorchNormalizer
from support.forecasting import EMBEDDING_MODELS, build, trainer
from support.laws import in_pairs

pytestmark = pytest.mark.usefixtures("patched")
IDS = ["shop", "item"]
NORMALIZERS = {
    "all": GroupNormalizer,
    "both": lambda: GroupNormalizer(groups=IDS),
    "reversed": lambda: GroupNormalizer(groups=IDS[::-1], method="robust"),
    "first": lambda: GroupNormalizer(groups=IDS[:1]),
    "second": lambda: GroupNormalizer(groups=IDS[1:]),
    "each": lambda: GroupNormalizer(groups=IDS[::-1], scale_by_group=True),
    "encoder": EncoderNormalizer,
    "plain": TorchNormalizer,
}
ENCODERS = {
    "default": dict,
    "add_nan": lambda: {"shop": NaNLabelEncoder(add_nan=True)},
    "fitted": lambda: {"shop": NaNLabelEncoder().fit(pd.Series(list("zcba0")))},
}


def table(gaps=(), seed=0):
    """Shuffled rows of series with very different levels and starts."""
    random = np.random.default_rng(seed)
    levels = [(shop, item, level * k) for shop, level in zip("cab", (10, 100, 1000)) for item, k in zip("nm", (1, 3))]
    rows = [
        (shop, item, t, level * random.uniform(1, 2), random.uniform(5, 6))
        for start, (shop, item, level) in enumerate(levels)
        for t in range(start, 24)
        if t not in gaps
    ]
    return pd.DataFrame(rows, columns=[*IDS, "t", "y", "z"]).sample(frac=1, random_state=seed).reset_index(drop=True)


def dataset(frame, target="y", **options):
    columns = {
        "time_varying_unknown_reals": list(target),
        "time_varying_known_reals": ["t"],
        "static_categoricals": IDS,
    }
    lengths = {"max_encoder_length": 6, "max_prediction_length": 4}
    target = target if len(target) == 1 else list(target)
    return TimeSeriesDataSet(frame, "t", target, IDS, **{**columns, **lengths, **options})


def batch(data):
    return next(iter(data.to_dataloader(train=False, batch_size=999)))


def first(value):
    return value[0] if isinstance(value, (list, tuple)) else value


@in_pairs(normalizer=NORMALIZERS, encoder=ENCODERS, gaps=[(), (11, 12, 16)], fill=[None, 0.0], target=["y", "yz"])
def test_what_the_network_is_fed_unscales_to_the_raw_data(normalizer, encoder, gaps, fill, target):
    frame, made = table(gaps), [NORMALIZERS[normalizer]() for _ in target]
    lags = {"y": [1, 3]}
    options = {"target_normalizer": made if len(made) > 1 else made[0], "categorical_encoders": ENCODERS[encoder]()}
    options.update(allow_missing_timesteps=True, constant_fill_strategy={} if fill is None else {"y": fill}, lags=lags)
    data = TimeSeriesDataSet.from_dataset(dataset(frame, target, **options), frame, predict=True)
    x, _ = batch(data)
    centre, scale = first(x["target_scale"]).T[..., None, None]
    fed = (torch.cat([x["encoder_cont"], x["decoder_cont"]], 1) * scale + centre).numpy()
    for sample, (_, row) in zip(fed, data.x_to_index(x).iterrows()):
        raw = frame[(frame[IDS] == row[IDS]).all(axis=1)].set_index("t")["y"].reindex(range(24))
        filled, times = raw.ffill() if fill is None else raw.fillna(fill), np.arange(-6, 4) + row["t"]
        np.testing.assert_allclose(sample[:, data.reals.index("y")], filled[times], rtol=1e-3, atol=0.01)
        for lag in lags["y"]:
            lagged = sample[:, data.reals.index(f"y_lagged_by_{lag}")]
            np.testing.assert_allclose(lagged, filled[times - lag], rtol=1e-3, atol=0.01)


@in_pairs(gaps=[(), (11, 12)], shortest=[1, 4], random=[False, True])
def test_a_sample_has_the_times_of_its_targets(gaps, shortest, random):
    frame = table(gaps).assign(y=lambda each: each["t"] * 1.0)
    options = {"min_encoder_length": 2, "min_prediction_length": shortest, "randomize_length": random}
    x, _ = batch(dataset(frame, allow_missing_timesteps=True, **options))
    is_real = (torch.arange(4) < x["decoder_lengths"][:, None]) & ~torch.isin(x["decoder_time_idx"], torch.tensor(gaps))
    assert torch.equal(x["decoder_time_idx"][is_real].float(), x["decoder_target"][is_real])


def forecast(model, data, **options):
    torch.manual_seed(0)
    output = model.eval()(batch(data)[0], **options)["prediction"]
    return first(output if options else model.to_prediction({"prediction": output})).detach()


@in_pairs(name=EMBEDDING_MODELS, target=["y", "yz"], lags=[(), (1, 3)])
def test_the_future_does_not_leak_weights_move_and_forecasts_are_in_the_datas_units(name, target, lags):
    frame, made = table(), [GroupNormalizer(groups=IDS) for _ in target]
    is_recurrent = name in ("DeepAR", "RecurrentNetwork")
    lagged = {each: list(lags) for each in target[::-1]} if lags and (is_recurrent or name.startswith("Temp")) else {}
    data = dataset(frame, target, target_normalizer=made if len(made) > 1 else made[0], lags=lagged)
    model, options = build(name, data), {"n_samples": 1} if name == "DeepAR" else {}
    x, y = batch(data)
    model.loss(model(x)["prediction"], y, **_history(model, x)).backward()
    assert any(each.grad is not None and each.grad.any() for each in model.parameters())

    other = frame.assign(**{each: frame[each].where(frame["t"] < 20, 5000.0) for each in target})
    served = [TimeSeriesDataSet.from_dataset(data, each, predict=True) for each in (frame, other)]
    found, with_other_future = (forecast(model, each, **options) for each in served)
    assert torch.equal(found, with_other_future)
    centre, scale = first(batch(served[0])[0]["target_scale"]).T[..., None]
    assert ((found.reshape(6, 4) - centre).abs() < 20 * scale).all()


@in_pairs(layers=[1, 2], causal=[True, False])
def test_a_forecast_does_not_depend_on_the_rest_of_its_batch(layers, causal):
    data = dataset(table(), min_encoder_length=0, min_prediction_length=1, add_target_scales=True)
    model = build("TemporalFusionTransformer", data, lstm_layers=layers, causal_attention=causal).eval()
    samples = [data[index] for index in range(len(data) - 1, 0, -len(data) // 12)]
    assert {0, 6} <= {int(x["encoder_length"]) for x, _ in samples}
    together = model(data._collate_fn(samples)[0])["prediction"]
    for found, sample in zip(together, samples):
        (alone,) = model(data._collate_fn([sample])[0])["prediction"]
        torch.testing.assert_close(found[: len(alone)], alone, rtol=1e-3, atol=0.05)


@in_pairs(target=["y", "yz"], loss=["MAE", "RMSE"], size=[4, 5])
def test_a_logged_value_does_not_depend_on_the_batch_size(target, loss, size):
    data = dataset(table(), target, predict_mode=True)
    model = build("DecoderMLP", data, loss=getattr(metrics, loss)())
    whole, parts = (trainer().validate(model, data.to_dataloader(False, n), verbose=False)[0] for n in (6, size))
    if (target, loss) == ("yz", "RMSE"):  # a sum of roots is left as the mean of its batches
        del whole["val_loss"], parts["val_loss"]
    assert parts == pytest.approx(whole, rel=1e-4)


def _history(model, x):
    needs_it = isinstance(model.loss, (metrics.MASE, metrics.MultiLoss))
    return {name: x[name] for name in ("encoder_target", "encoder_lengths") if needs_it}


FORMULAS = {
    "MAE": lambda error, future, past: error.abs(),
    "MAPE": lambda error, future, past: error.abs() / future,
    "MASE": lambda error, future, past: error.abs() / torch.cat([past, future]).diff().abs().mean(),
}


@in_pairs(shortest=[1, 4], weight=[None, "z"], history=[2, 6])
def test_a_logged_metric_equals_its_formula(shortest, weight, history):
    options = {"min_prediction_length": shortest, "min_encoder_length": history, "weight": weight}
    data = dataset(table(), target_normalizer=GroupNormalizer(groups=IDS), **options)
    logged = torch.nn.ModuleList(getattr(metrics, name)() for name in FORMULAS)
    model = build("RecurrentNetwork", data, logging_metrics=logged)
    (log,) = trainer().validate(model, data.to_dataloader(train=False, batch_size=999), verbose=False)
    (x, (future, weights)), found = batch(data), forecast(model, data)
    weights = torch.ones_like(future) if weights is None else weights
    for name, formula in FORMULAS.items():
        terms = [
            formula((found - future)[row, :n], future[row, :n], x["encoder_target"][row, :m]) * weights[row, :n]
            for row, (m, n) in enumerate(zip(x["encoder_lengths"], x["decoder_lengths"]))
        ]
        assert log[f"val_{name}"] == pytest.approx(torch.cat(terms).mean().item(), rel=1e-4), name
