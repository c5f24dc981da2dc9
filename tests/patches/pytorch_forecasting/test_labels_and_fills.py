"""Patches: pytorch_forecasting.label_encoder_refit pytorch_forecasting.label_encoder_missing_text
Patches: pytorch_forecasting.fill_of_class_target pytorch_forecasting.fill_with_encoder_normalizer
Patches: pytorch_forecasting.integer_target_as_codes pytorch_forecasting.lags_at_filled_steps
"""

import numpy as np
import pandas as pd
import pytest
import torch
from pytorch_forecasting import DecoderMLP
from pytorch_forecasting.data import EncoderNormalizer, GroupNormalizer, NaNLabelEncoder
from pytorch_forecasting.metrics import MAE, CrossEntropy, MultiLoss, QuantileLoss
from support.forecasting import assert_same_samples, build, dataset, predict, sales, shop, tft, trainer
from support.headers import are_installed
from support.serving import assert_refused, unpatched

pytestmark = pytest.mark.usefixtures("patched")
IS_1_0 = are_installed(["pytorch-forecasting<1.1"])
REFIT = "pytorch_forecasting.label_encoder_refit"


def fitted(*parts):
    encoder = NaNLabelEncoder(add_nan=True)
    for part in parts:
        encoder.fit(pd.Series(list(part)))
    return encoder


def test_an_encoder_gains_labels_without_a_gap():
    assert fitted("ab", "bcd", "", "e").classes_ == fitted("abcde").classes_


def test_an_old_encoder_keeps_its_codes_and_decodes_them():
    with unpatched():
        encoder = fitted("ab", "cd")
    codes = encoder.fit(pd.Series(["e"])).transform(pd.Series(list("aced")))
    assert codes.tolist() == [1, 4, 6, 5]
    assert (
        list(encoder.inverse_transform(codes)) == list(encoder.inverse_transform(torch.tensor(codes))) == list("aced")
    )


def test_the_index_names_new_series():
    options = {"categorical_encoders": {"__group_id__store": fitted()}, "target_normalizer": EncoderNormalizer()}
    data = dataset(sales([0], 12), static_categoricals=[], **options)
    found = predict(tft(data), sales(range(3), 12), return_index=True)
    assert list(found.index["store"]) == ["s0", "s1", "s2"]


def test_weights_never_meet_the_other_numbering():
    def built():
        data = dataset(sales(range(2), 12), categorical_encoders={"store": fitted(["s0"], ["s1", "s2"])})
        return data, tft(data)

    with unpatched():
        old_data, old = built()
        expected = predict(old, old_data)
    data, new = built()
    weights, own = new.state_dict(), predict(new, data)
    assert_refused(lambda: built()[1].load_state_dict(weights), REFIT, ["absent"])
    # global_embeddings gives a dataset the codes of a model that knows its own.
    assert predict(old, sales(range(2), 12)).equal(expected) and predict(old, built()[0]).equal(expected)
    assert predict(new, old_data).equal(own)
    new.load_state_dict(old.state_dict())
    with pytest.raises(ValueError, match=f"from_parameters.*{REFIT}$"):
        predict(new, data)


@pytest.mark.parametrize("dtype", [object, "category", "string"])
def test_missing_text_is_the_class_of_nan(dtype):
    labels = pd.Series(["b", np.nan, "a", None] * 3, dtype=dtype)
    encoder = NaNLabelEncoder(add_nan=True).fit(labels)
    assert encoder.classes_ == {"nan": 0, "a": 1, "b": 2}
    assert encoder.transform(pd.Series(["a", None, "new", np.nan], dtype=dtype)).tolist() == [1, 0, 0, 0]
    if dtype == "string" and IS_1_0:
        return  # its datasets refuse that type
    options = {"time_varying_known_categoricals": ["day"], "categorical_encoders": {"day": NaNLabelEncoder(True)}}
    assert dataset(sales([0], 12).assign(day=labels), **options)[0][0]["x_cat"][:4, 1].tolist() == [2, 0, 1, 0]


@pytest.mark.parametrize(
    ("labels", "listed", "targets"),
    [
        ([5, 1, 2], {}, ["y", "price"]),
        ([5, 1, 2], {"time_varying_unknown_reals": ["y"]}, "y"),
        (["c", "a", "b"], {}, "y"),
        (["c", "a", "b"], {"time_varying_unknown_categoricals": ["y"]}, "y"),
    ],
)
def test_a_filled_class_equals_a_row_of_that_label(labels, listed, targets):
    frame = sales([0], 12).assign(y=labels * 4)
    options = {"time_varying_unknown_reals": [], "time_varying_known_reals": [], "target": targets, **listed}
    options.update(allow_missing_timesteps=True, constant_fill_strategy={"y": labels[1]})
    whole, filled = (dataset(rows, **options)[0] for rows in (frame, frame.drop(index=[1, 10])))
    for found, expected in ((filled[0]["encoder_target"], whole[0]["encoder_target"]), (filled[1][0], whole[1][0])):
        assert found[0].equal(expected[0]) if isinstance(found, list) else found.equal(expected)
    assert filled[0]["x_cat"].equal(whole[0]["x_cat"]) and filled[0]["x_cont"].equal(whole[0]["x_cont"])


@pytest.mark.parametrize("options", [{}, {"method": "robust"}, {"transformation": "log"}])
def test_a_constant_is_scaled_as_its_sample_is(options):
    frame = sales([2], 12)
    frame.loc[4, "price"] = 5.0
    fills = {"allow_missing_timesteps": True, "constant_fill_strategy": {"price": 5}}
    whole = dataset(frame, scalers={"price": EncoderNormalizer(**options)})
    filled = dataset(frame.drop(index=4), scalers={"price": EncoderNormalizer(**options)}, **fills)
    torch.testing.assert_close(filled[0][0]["x_cont"][:, 0], whole[0][0]["x_cont"][:, 0])
    torch.testing.assert_close(filled.from_dataset(filled, frame.drop(index=4))[0][0]["x_cont"], filled[0][0]["x_cont"])


@pytest.mark.skipif(IS_1_0, reason="the backports for lagged covariates start at 1.1")
def test_the_lags_of_missing_steps_follow_other_codes_and_scales():
    def made(stores):
        options = {"time_varying_known_categoricals": ["promo"], "lags": {"promo": [1], "price": [2], "y": [3]}}
        options.update(target_normalizer=GroupNormalizer(groups=["store"]), allow_missing_timesteps=True)
        return dataset(shop(stores, 16).query("t != 9"), **options)

    from compatshim.patches.pytorch_forecasting.devices.global_embeddings import fitted as fits
    from compatshim.patches.pytorch_forecasting.devices.global_embeddings import rescaling

    whole, part = made(range(3)), made([1, 2])
    tft(part, global_categories=shop(range(3), 16))
    rescaling.rescale(part, fits.of_dataset(whole).scalers())
    assert_same_samples(part, whole)


def fit(model, data):
    trainer(max_steps=1).fit(model, data.to_dataloader(False))


def test_a_regression_on_ranks_is_refused_for_any_target_and_later_dataset():
    frame = sales([0], 12).assign(sold=np.arange(12) * 10)
    data = dataset(frame, target=["y", "sold"])
    for each in (data, data.from_dataset(data, frame)):
        with pytest.raises(ValueError, match=r"data\['sold'\].astype\(float\).*integer_target_as_codes$"):
            fit(build("DecoderMLP", each, loss=MultiLoss([MAE(), QuantileLoss()])), each)
    fit(build("DecoderMLP", data, loss=MultiLoss([MAE(), CrossEntropy()])), data)


def test_a_classifier_that_is_built_with_a_regression_loss_trains_and_forecasts():
    class OwnStep(DecoderMLP):
        def step(self, x, y, batch_idx):
            out = self(x)
            return {"loss": torch.nn.functional.cross_entropy(out["prediction"].transpose(1, 2), y[0])}, out

    class OwnLoss(MAE):
        loss, to_prediction = CrossEntropy.loss, CrossEntropy.to_prediction

    data = dataset(sales([0], 12).assign(y=np.arange(12) % 3 + 1))
    own_step, replaced = OwnStep.from_dataset(data, optimizer="adam"), build("DecoderMLP", data)
    own_step.create_log, replaced.loss = lambda *_: {}, CrossEntropy()
    for model in (own_step, replaced, build("DecoderMLP", data, loss=OwnLoss())):
        fit(model, data)
    (served := build("DecoderMLP", data)).load_state_dict(replaced.state_dict())
    assert predict(served, data, mode=("raw", "prediction")).argmax(-1).equal(predict(replaced, data))
