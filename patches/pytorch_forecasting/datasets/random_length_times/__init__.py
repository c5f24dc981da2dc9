from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES

PATCH = Patch(
    summary="With randomize_length, return_index and decoder_time_idx date the forecasts too early.",
    cause=(
        "The encoder is cut at its front, and the sample still reports the old start. decoded_index has the right "
        "times."
    ),
    change="Moves the start by the steps that were cut.",
    workaround="stop_randomization=True may stay.",
    targets=DATASET_MODULES,
    symbols=["TimeSeriesDataSet.__getitem__"],
    calls=["TimeSeriesDataSet.x_to_index", "BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the times are off by"]),
    kind="silent",
)
