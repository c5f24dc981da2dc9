from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from .. import BUILDING_CALLS

PATCH = Patch(
    summary="A class target's constant in constant_fill_strategy is used as a code, so gaps get another class.",
    cause=(
        "The constant goes into the encoded targets as it is. For every other categorical it is a label, and is "
        "encoded. A text label crashes."
    ),
    change="Encodes the label. A number that is none of the target's labels is still taken as a code.",
    workaround="If you pass the code, and it is also one of the labels, pass the label that you mean instead.",
    targets=DATASET_MODULES,
    symbols=["TimeSeriesDataSet.__getitem__", "TimeSeriesDataSet.transform_values"],
    calls=BUILDING_CALLS,
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the gap is filled with the label"]),
    kind="silent",
)
