from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="predict_dependency and set_overwrite_values have no effect on a static real in the TFT.",
    cause="They overwrite the decoder's steps, and the model reads a static value from the encoder's first step.",
    change="Overwrites a static real at every step, as the library does for a static categorical.",
    workaround='target="all" may stay.',
    targets=["pytorch_forecasting.data.timeseries"],
    symbols=["TimeSeriesDataSet.set_overwrite_values"],
    calls=["TimeSeriesDataSet.set_overwrite_values", "BaseModel.predict_dependency"],
    gates=[Gate(BACKPORTS, fixed="1.3")],
    reproducer=Reproducer(fails_with=["still gets the old area"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1746"],
    kind="silent",
)
