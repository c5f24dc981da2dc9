from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "calculate_prediction_actual_by_variable, and so its plot, averages the wrong rows for each value of a "
        "variable."
    ),
    cause="groupby_apply counts the sorted keys, and cuts the values in their own order.",
    change="Sorts the values by their keys.",
    workaround="Sorting them yourself may stay.",
    targets=["pytorch_forecasting.utils", "pytorch_forecasting.utils._utils"],
    symbols=["pytorch_forecasting.utils*.groupby_apply"],
    calls=["BaseModelWithCovariates.calculate_prediction_actual_by_variable", "groupby_apply"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the means are"]),
    kind="silent",
)
