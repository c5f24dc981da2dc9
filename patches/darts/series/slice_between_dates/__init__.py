from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="Slicing a TimeSeries by timestamps that it lacks can return dates before the start or after the stop.",
    cause=(
        "darts rounds each bound to a step or a calendar period. A stop before the first date becomes a negative "
        "position, which counts from the end."
    ),
    change=(
        "Returns only dates within the bounds, as pandas and darts 0.35 do. Models still pair covariates with the "
        "target's times as they did in training."
    ),
    workaround=(
        "Delete code that drops the extra date by position: it would now drop a good one. TimeSeries.slice works as "
        "before."
    ),
    targets=[
        "darts.timeseries",
        Target("darts.utils.historical_forecasts.optimized_historical_forecasts_regression", "keep_rounding"),
        Target("darts.utils.onnx_utils", "keep_rounding"),
        Target("darts.utils.onnx.inference", "keep_rounding"),
    ],
    symbols=[
        "TimeSeries.__getitem__",
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression._optimized_historical_forecasts_regression",
        "darts.utils.onnx.inference.prepare_onnx_inputs",
        "darts.utils.onnx_utils.prepare_onnx_inputs",
    ],
    calls=["TimeSeries.__getitem__"],
    gates=[Gate(BACKPORTS, since="0.36")],
    reproducer=Reproducer(needs=["darts.daily_steps"], fails_with=["the slice from .* holds"]),
    kind="silent",
)
