from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "TFTModel, TiDEModel, DLinearModel and NLinearModel: with n under the output chunk, predict on a list loses"
        " series and returns too many steps."
    ),
    cause=(
        "darts forecasts a whole chunk, and then cuts the list of forecasts to n, where it should cut each forecast."
    ),
    change="Returns n steps for every series.",
    workaround="Delete your code that forecasts a whole chunk and cuts it. If it stays, it does no harm.",
    targets=[
        "darts.models.forecasting.torch_forecasting_model",
        "darts.models.forecasting.tft_model",
        "darts.models.forecasting.tide_model",
    ],
    symbols=["MixedCovariatesTorchModel.predict", "TFTModel.predict", "TiDEModel.predict"],
    calls=[
        "TFTModel.predict",
        "TiDEModel.predict",
        "DLinearModel.predict",
        "NLinearModel.predict",
        "TSMixerModel.predict",
    ],
    gates=[Gate(BACKPORTS, fixed="0.30")],
    upstream=["https://github.com/unit8co/darts/pull/2374"],
    reproducer=Reproducer(fails_with=["the forecasts have lengths"]),
    kind="silent",
)
