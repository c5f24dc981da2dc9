from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="MultivariateEvaluator with target_agg_funcs can't evaluate a QuantileForecast.",
    cause="QuantileForecast does not implement copy_aggregate.",
    change="Applies the function across the variables, to each quantile on its own.",
    workaround="Delete your own copy_aggregate. If it stays, it is the one that runs.",
    targets=["gluonts.model.forecast"],
    symbols=["QuantileForecast.copy_aggregate"],
    calls=["QuantileForecast.copy_aggregate", "MultivariateEvaluator.__call__"],
    gates=[Gate(BACKPORTS, fixed="0.17")],
    symptoms=[Symptom(r"NotImplementedError", frames=["gluonts/evaluation/_base.py", "gluonts/model/forecast.py"])],
    upstream=["https://github.com/awslabs/gluonts/pull/3288"],
    kind="crash",
)
