from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="predict returns [] or crashes when its trainer_kwargs are used twice, or hold callbacks.",
    cause="It stores its own callback in your dict, and leaves it out if the dict has callbacks already.",
    change="Works on a copy of the dict, and runs your callbacks beside its own.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.predict"],
    calls=["BaseModel.predict", "BaseModel.predict_dependency"],
    gates=[Gate(PYTORCH_FORECASTING)],
    workaround=(
        "Delete your copy of the dict, and a PredictCallback of your own. If that stays, it still holds its own "
        "results."
    ),
    reproducer=Reproducer(fails_with=[r"predict gave no forecast with these trainer_kwargs"]),
    kind="silent",
)
