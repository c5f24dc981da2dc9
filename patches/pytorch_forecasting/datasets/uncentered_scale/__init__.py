from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES
from ..._modules import DATASET_MODULES
from .. import AGREEMENT

PATCH = Patch(
    summary="With center=False, EncoderNormalizer and TorchNormalizer divide by the mean, even a negative one or 0.",
    cause="They use the center as the scale, in place of the spread.",
    change=(
        "Divides by the spread where the mean is zero or negative. A positive mean is a usable scale, and stays. So "
        "does that of GroupNormalizer, as in later releases, and that of a model that was trained without the "
        "patch."
    ),
    workaround="Retrain. Shifting the values above zero does no harm.",
    targets=["pytorch_forecasting.data.encoders", *DATASET_MODULES, *BASE_MODEL_MODULES],
    symbols=["TimeSeriesDataSet._data_to_tensors", "TorchNormalizer._set_parameters", *AGREEMENT],
    calls=["TimeSeriesDataSet", "TimeSeriesDataSet.from_dataset", "TorchNormalizer.fit", "EncoderNormalizer.fit"],
    gates=[Gate(BACKPORTS, fixed="1.5")],
    reproducer=Reproducer(fails_with=["not divided by their deviation"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1902",
        "https://github.com/sktime/pytorch-forecasting/issues/1901",
    ],
    kind="silent",
    changes_weights=True,
)
