"""Patches: pytorch_forecasting.global_embeddings"""

import copy
import pickle

import numpy as np
import pytest
import pytorch_forecasting as pf
import torch
from pytorch_forecasting.data import EncoderNormalizer, GroupNormalizer, NaNLabelEncoder
from support import forecasting as f

import compatshim

pytestmark = pytest.mark.usefixtures("patched")
ID = "pytorch_forecasting.global_embeddings"
ALL, PART = f.shop(range(5)), f.shop([1, 3])
LABELS = {f"s{store}": store for store in range(5)}


def by_store():
    return {"target_normalizer": GroupNormalizer(groups=["store"])}


@pytest.mark.parametrize("name", f.EMBEDDING_MODELS)
@pytest.mark.parametrize(
    "categories", [ALL, {"store": ["s4", "s0", "s1", "s3", "s2", "s0", None]}], ids=["frame", "mapping"]
)
def test_global_categories_give_global_sizes_labels_and_codes(name, categories):
    data = f.dataset(PART, **by_store())
    scales = {key: sample["target_scale"] for key, sample in f.samples(data).items()}
    model = f.build(name, data, global_categories=categories)
    assert f.labels(model) == model.hparams.embedding_labels["store"] == LABELS
    assert model.hparams.embedding_sizes == f.build(name, f.dataset(ALL)).hparams.embedding_sizes
    assert data.data["categoricals"].unique().tolist() == [1, 3]
    torch.testing.assert_close({key: sample["target_scale"] for key, sample in f.samples(data).items()}, scales)
    f.assert_same_samples(data, data.from_dataset(data, PART))


def test_variable_groups_lags_and_partial_sizes():
    options = {
        "time_varying_known_categoricals": ["holiday", "promo"],
        "variable_groups": {"holiday": ["holiday_a", "holiday_b"]},
        "categorical_encoders": {"store": NaNLabelEncoder(add_nan=True)},
        "constant_fill_strategy": {"promo": "p3"},
    }
    data, whole = f.dataset(PART, **copy.deepcopy(options)), f.dataset(ALL, **options)
    model = f.tft(data, global_categories=ALL, embedding_sizes={"store": (9, 2)})
    assert model.hparams.embedding_labels == f.tft(whole).hparams.embedding_labels
    assert model.input_embeddings["store"].weight.shape == (9, 2)
    assert data.encoded_constant_fill_strategy == whole.encoded_constant_fill_strategy


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (
            {"global_categories": {"store": ["s1"]}},
            ValueError,
            "'store' has 's3', which global_categories lacks",
        ),
        ({"global_categories": {"shop": ["s1"]}}, ValueError, "names 'shop'"),
        ({"global_categories": {"store": "s1"}}, TypeError, "collection of values"),
        ({"global_categories": ["s1"]}, TypeError, "mapping from column to values"),
        ({"global_categories": ALL[["y"]]}, ValueError, "none of the categorical columns"),
        (
            {"global_categories": ALL, "embedding_sizes": {"store": (2, 2)}},
            ValueError,
            "'store' 2 rows, but it has 5",
        ),
    ],
)
def test_bad_arguments_leave_the_dataset_as_it_was(arguments, error, message):
    data = f.dataset(PART)
    before = data.data
    with pytest.raises(error, match=message):
        f.tft(data, **arguments)
    assert data.data is before


@pytest.mark.parametrize("stage", ["fit", "validate", "test", "predict"])
@pytest.mark.parametrize("given", [None, ALL], ids=["plain", "global_categories"])
def test_every_stage_recodes_also_on_a_reloaded_model(stage, given):
    whole = f.dataset(ALL)
    trainer = f.trainer()
    trainer.fit(f.tft(whole, global_categories=given), whole.to_dataloader(True, 8))
    trainer.save_checkpoint("model.ckpt")
    model = pf.TemporalFusionTransformer.load_from_checkpoint("model.ckpt")

    def run(data):
        loader = data.to_dataloader(False, 64)
        return f.predict(model, loader) if stage == "predict" else getattr(f.trainer(), stage)(model, loader)

    data = f.dataset(PART)
    shares_tensors = data.filter(lambda index: index["store"] == "s3")
    for each in (data, shares_tensors):
        run(each)
        assert each.data["categoricals"].unique().tolist() == [1, 3]
    unknown = f.dataset(f.shop([1, 7]))
    with pytest.raises(ValueError, match=rf"'store' has 's7'.*global_categories.*{ID}"):
        run(unknown)
    assert unknown.data["categoricals"].unique().tolist() == [0, 1]


def with_nan_class(stores):
    encoders = {"store": NaNLabelEncoder(add_nan=True, warn=False)}
    return f.dataset(
        f.shop(stores), categorical_encoders=encoders, target_normalizer=EncoderNormalizer(), scalers={"price": None}
    )


def test_a_new_series_gets_the_nan_class_and_the_others_keep_their_codes():
    known = with_nan_class([1, 2, 3])
    model = f.tft(known)
    expected = f.predict(model, known.from_dataset(known, f.shop([0, 1, 2])))
    assert f.predict(model, with_nan_class([0, 1, 2])).equal(expected)


def fine_tuned(stores, **options):
    """A model of stores 0 to 2, after training on a dataset that was built on its own."""
    model, new = f.tft(f.dataset(f.shop(range(3))), **options), f.dataset(f.shop(stores))
    trainer = f.trainer()
    trainer.fit(model, new.to_dataloader(True, 8), f.dataset(f.shop(stores[-1:])).to_dataloader(False, 8))
    trainer.save_checkpoint("model.ckpt")
    return model


@pytest.mark.parametrize(
    ("stores", "options"), [([7, 8], {}), ([0, 8], {}), ([0, 1, 2, 8], {"embedding_sizes": {"store": (5, 2)}})]
)
def test_fine_tuning_teaches_the_model_its_new_labels(stores, options):
    model = fine_tuned(stores, **options)
    for each in (model, type(model).load_from_checkpoint("model.ckpt")):
        last = f.predict(each, f.dataset(f.shop([8])), return_x=True)
        assert last.x["encoder_cat"].unique().tolist() == [len(stores) - 1]


def test_a_label_whose_row_was_trained_for_another_is_refused():
    model = fine_tuned([7, 8])
    assert f.predict(model, f.shop([2]), return_x=True).x["encoder_cat"].unique().tolist() == [2]
    with pytest.raises(ValueError, match="'store' has 's0'"):
        f.predict(model, f.shop([0]))


@pytest.mark.parametrize("stores", [[2, 8], [5, 6, 7, 8]], ids=["a known label moves", "too few rows"])
def test_fine_tuning_that_would_mix_up_labels_is_refused(stores):
    with pytest.raises(ValueError, match=rf"'store' has 's8'.*{ID}"):
        fine_tuned(stores)


def test_a_label_that_became_nan_for_one_model_is_still_there_for_another():
    def model_for(frame):
        data = f.dataset(frame, categorical_encoders={"store": NaNLabelEncoder(add_nan=True)})
        return f.tft(data, global_categories=frame)

    data = f.dataset(PART, **by_store())
    scales = f.predict(model_for(f.shop([0, 1])), data, return_x=True).x["target_scale"]
    assert data.data["categoricals"].unique().tolist() == [0, 2]
    np.testing.assert_allclose(scales[:, 0].unique(), PART.groupby("store")["y"].mean(), rtol=1e-5)
    f.predict(model_for(ALL), data)
    assert data.data["categoricals"].unique().tolist() == [2, 4]
    assert set(data.decoded_index["store"]) == {"s1", "s3"}


def test_overwritten_values_are_recoded_too():
    model = f.tft(f.dataset(ALL))
    data = f.dataset(PART)
    data.set_overwrite_values("s3", "store")
    assert f.predict(model, data, return_x=True).x["decoder_cat"].unique().tolist() == [3]


def test_correct_programs_are_unchanged():
    def run():
        no_inputs = {"static_categoricals": [], **by_store()}
        data = f.dataset(PART, **no_inputs)
        model = f.tft(data)
        saved = pickle.dumps(model)
        f.trainer().fit(model, data.to_dataloader(True, 8))
        return f.predict(model, f.dataset(f.shop([8, 9]), **no_inputs)), saved  # new series, with their own scales

    with compatshim.applied(only=[]):
        expected, _ = run()
    found, saved = run()
    assert found.equal(expected)
    assert b"compatshim" not in saved


def test_codes_that_the_encoder_no_longer_has_are_refused():
    data = f.dataset(ALL)
    data.get_parameters()["categorical_encoders"]["store"].fit(PART["store"], overwrite=True)
    before = data.data
    with pytest.raises(ValueError, match="'store' has codes that its encoder lacks"):
        f.tft(data, global_categories=ALL)
    assert data.data is before
