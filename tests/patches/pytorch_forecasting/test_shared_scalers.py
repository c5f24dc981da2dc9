"""Patches: pytorch_forecasting.scalers_argument_mutated
Needs: pytorch-forecasting>=1.1,<1.2
"""

import pickle

import pytest
import torch
from sklearn.preprocessing import StandardScaler
from support.forecasting import dataset, predict, sales, tft
from support.serving import unpatched

pytestmark = pytest.mark.usefixtures("patched")
REFUSAL = r"'price'.*from_dataset.*=pytorch_forecasting.scalers_argument_mutated$"


def build(store, price, scalers, **options):
    frame = sales([store]).assign(price=float(price), area=2.0 * price)
    return dataset(frame, static_reals=["area"], scalers=scalers, **options)


def means(data):
    return [data.scalers[name].mean_.item() for name in ("price", "area")]


def test_each_store_and_its_validation_set_have_that_stores_fits():
    scalers, built = {"price": StandardScaler()}, []
    for store in (1, 2, 3):
        built += [build(store, store, scalers), build(store, 99, scalers, predict_mode=True)]
    assert list(map(means, built)) == [[1, 2], [1, 2], [2, 4], [2, 4], [3, 6], [3, 6]]
    assert b"compatshim" not in pickle.dumps([built, scalers])
    with pytest.raises(ValueError, match=REFUSAL):
        build(1, 99, scalers, predict_mode=True)


def test_one_scaler_in_new_dicts():
    scaler = StandardScaler()
    assert [means(build(store, store, {"price": scaler})) for store in (1, 2)] == [[1, 2], [2, 4]]


def test_the_scripts_own_fit_is_used():
    scalers = {"price": StandardScaler()}
    build(1, 1, scalers)
    scalers["price"].fit(sales([0]).assign(price=7.0)[["price"]])
    assert means(build(2, 2, scalers)) == [7, 4]


def test_other_rows_of_the_same_series_are_refused():
    scalers = {"price": StandardScaler()}
    build(1, 1, scalers)
    for _ in range(2):
        with pytest.raises(ValueError, match=REFUSAL):
            build(1, 5, scalers)


def test_a_training_set_that_was_built_twice_still_shares_its_fits_with_other_series():
    scalers = {"price": StandardScaler()}
    for _ in range(2):
        build(1, 1, scalers)
    assert means(build(2, 99, scalers, predict_mode=True)) == [1, 2]


def test_a_model_with_the_first_fits_keeps_its_forecast_or_is_refused():
    def second_store():
        scalers = {"price": StandardScaler()}
        return [build(store, store, scalers, time_varying_known_reals=["price"]) for store in (1, 2)][1]

    with unpatched():
        saved = pickle.dumps(tft(old_data := second_store()))
        expected = predict(pickle.loads(saved), old_data)
    old, data = pickle.loads(saved), second_store()
    with pytest.raises(ValueError, match=r"from_parameters.*=pytorch_forecasting.scalers_argument_mutated$"):
        predict(old, data)
    assert torch.allclose(predict(old, sales([2]).assign(price=2.0, area=4.0)), expected[-1:], rtol=1e-6)
    assert predict(tft(data), data).shape == expected.shape
