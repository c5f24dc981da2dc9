from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from .. import AGREEMENT

PATCH = Patch(
    summary=(
        "NaNLabelEncoder(add_nan=True) skips a code when it is fitted again, so inverse_transform and predict's index "
        "give another label."
    ),
    cause="It counts the class of NaN twice. The last label's code then also lies outside a model's embedding.",
    change=(
        "Numbers the new labels without a gap. An encoder that has the gap keeps its codes, and decodes them rightly. "
        "A model that was trained on such codes is refused a dataset with the new ones."
    ),
    workaround="Fitting it once, on all labels, may stay. A spare row in embedding_sizes is no longer needed.",
    targets=["pytorch_forecasting.data.encoders", *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=["NaNLabelEncoder.fit", "NaNLabelEncoder.inverse_transform", *AGREEMENT],
    calls=["NaNLabelEncoder.fit", "NaNLabelEncoder.inverse_transform", "TimeSeriesDataSet.from_dataset"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the label c comes back as"]),
    kind="silent",
    changes_weights=True,
)
