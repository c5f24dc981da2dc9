from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS, BASE_MODEL_MODULES
from ..._modules import DATASET_MODULES
from .. import AGREEMENT, BUILDING_CALLS

PATCH = Patch(
    summary="TimeSeriesDataSet cuts the decimals off all reals if the first is an unscaled integer column.",
    cause="It gives the tensor of all reals the dtype of the first. DecoderMLP trains on that, and most models crash.",
    change=(
        "Keeps the reals as floats. A model that was trained without the patch still gets whole numbers, also from "
        "a dataset that is built anew."
    ),
    workaround="Retrain. A cast of the column to float may stay, and the model then loads without compatshim.",
    targets=[*DATASET_MODULES, *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=["TimeSeriesDataSet._data_to_tensors", "TimeSeriesDataSet._preprocess_data", *AGREEMENT],
    calls=BUILDING_CALLS,
    follows=["pytorch_forecasting.normalized_integers"],  # for an old model, its twin is cut last
    gates=[Gate(BACKPORTS, since="1.3", fixed="1.5")],
    reproducer=Reproducer(fails_with=["reaches the model as 0"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1950",
        "https://github.com/sktime/pytorch-forecasting/issues/1930",
    ],
    kind="silent",
    changes_weights=True,
)
