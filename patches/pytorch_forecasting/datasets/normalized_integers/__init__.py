from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES
from ..._modules import DATASET_MODULES
from .. import AGREEMENT

PATCH = Patch(
    summary="GroupNormalizer and TorchNormalizer cut scaled values to whole numbers if the column holds integers.",
    cause="transform casts its result back to the dtype of its input.",
    change=(
        "A normaliser that is first fitted with the patch on returns floats. A model that was trained without it "
        "still gets whole numbers, also from a dataset that is built anew."
    ),
    workaround="Retrain. A cast of the column to float may stay, and the model then loads without compatshim.",
    targets=["pytorch_forecasting.data.encoders", *DATASET_MODULES, *BASE_MODEL_MODULES],
    symbols=[
        "EncoderNormalizer.fit",
        "GroupNormalizer.fit",
        "TimeSeriesDataSet._preprocess_data",
        "TorchNormalizer.fit",
        "TorchNormalizer.transform",
        *AGREEMENT,
    ],
    calls=[
        "TimeSeriesDataSet",
        "TimeSeriesDataSet.from_dataset",
        "TorchNormalizer.transform",
        "GroupNormalizer.transform",
    ],
    follows=["pytorch_forecasting.uncentered_scale"],  # for an old model, its twin is scaled before it is cut
    gates=[Gate(BACKPORTS, fixed="1.5")],
    reproducer=Reproducer(fails_with=["lost their decimals"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1911"],
    kind="silent",
    changes_weights=True,
)
