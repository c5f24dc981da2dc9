"""Lag a known and an unknown categorical, and compare with columns that were shifted by hand."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0]).assign(offer=["a", "b", "c"] * 10, sky=["sun", "rain"] * 15)
unscaled = {"target_normalizer": None, "scalers": {"price": None}}
lagged = dataset(
    frame,
    time_varying_known_categoricals=["offer"],
    time_varying_unknown_categoricals=["sky"],
    lags={"offer": [1], "sky": [1]},
    **unscaled,
)
by_hand = dataset(
    frame.assign(offer_lagged_by_1=frame["offer"].shift(), sky_lagged_by_1=frame["sky"].shift())[1:],
    time_varying_known_categoricals=["offer", "offer_lagged_by_1"],
    time_varying_unknown_categoricals=["sky", "sky_lagged_by_1"],
    **unscaled,
)
model, reference = tft(lagged).eval(), tft(by_hand).eval()
model.load_state_dict(reference.state_dict())
found, expected = (next(iter(data.to_dataloader(False, 4)))[0] for data in (lagged, by_hand))
require(model(found).prediction.allclose(reference(expected).prediction), "the forecasts differ")
require(model.decoder_variables == reference.decoder_variables, f"the decoder reads {model.decoder_variables}")
