from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="gridsearch picks the first combination as the best if its score is NaN.",
    cause="min keeps its first item when every comparison with it is false.",
    change="Ranks NaN last. If there are several combinations and every score is NaN, it raises an error.",
    workaround="Delete the code that turns a NaN score into infinity. If it stays, it does no harm.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=["darts.models.forecasting.forecasting_model._parallel_apply"],
    calls=["ForecastingModel.gridsearch"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the best is .* with nan"]),
    kind="silent",
)
