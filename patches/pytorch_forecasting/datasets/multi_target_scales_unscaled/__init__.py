from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from .. import AGREEMENT, BUILDING_CALLS

PATCH = Patch(
    summary="With several targets and an EncoderNormalizer, add_target_scales feeds the model unscaled values.",
    cause=(
        "The scalers of those inputs are fitted on one number for all series, so they have no spread. For the same "
        "target alone, they are fitted on each series' own."
    ),
    change="Fits them as for one target. A model from without the patch keeps the old values.",
    workaround="Retrain. A GroupNormalizer, or scalers that you have fitted for those inputs, may stay.",
    targets=[*DATASET_MODULES, *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=["TimeSeriesDataSet._preprocess_data", *AGREEMENT],
    calls=BUILDING_CALLS,
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the scaled centre of y is"]),
    kind="silent",
    changes_weights=True,
)
