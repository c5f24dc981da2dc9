from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary="A series that had one row when its GroupNormalizer was fitted is forecast as NaN.",
    cause="The deviation of one value is NaN. The input is then scaled by the median scale, and the output by NaN.",
    change="Uses the median scale for the output too.",
    workaround="Dropping such series from the training data may stay.",
    targets=["pytorch_forecasting.data.encoders"],
    symbols=["GroupNormalizer.get_parameters"],
    calls=["GroupNormalizer.get_parameters", "BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the new store's scale is"]),
    kind="silent",
)
