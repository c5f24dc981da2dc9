"""Ask for each quantile's estimator, with one output and with two, before and after a forecast."""

from compatshim.kit.repro import require
import inspect
import sys
from compatshim.patches.darts._toy import waves
from darts.models import LinearRegressionModel

if not hasattr(LinearRegressionModel, "get_estimator") or "quantile" not in (
    inspect.signature(LinearRegressionModel.get_estimator).parameters
):
    sys.exit()  # an older release, which has no such argument

asked = [0.1, 0.5, 0.9]
for steps in (1, 2):
    model = LinearRegressionModel(2, output_chunk_length=steps, likelihood="quantile", quantiles=asked).fit(waves(1)[0])
    for _ in range(2):
        got = [getattr(model.get_estimator(steps - 1, 0, quantile=each), "quantile", None) for each in asked]
        require(got == asked, f"the estimators are for the quantiles {got}")
        model.predict(1)
