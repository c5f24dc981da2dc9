from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "With several samples of a series, predict_dependency's normalized_prediction mixes the trend into the "
        "variable's effect."
    ),
    cause=(
        "It divides by the forecast of the series' first window. The documentation divides each by its forecast for "
        "the first probed value."
    ),
    change="Divides each sample by its own first forecast.",
    workaround="Normalising the column prediction yourself may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.predict_dependency"],
    calls=["BaseModel.predict_dependency"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"at the first value it is"]),
    kind="silent",
)
