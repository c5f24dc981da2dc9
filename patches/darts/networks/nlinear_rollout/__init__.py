from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import ENSEMBLE_SYMBOLS, ENSEMBLES, LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary="With normalize=True, NLinearModel's forecasts beyond output_chunk_length are wrong.",
    cause=(
        "The network subtracts the last value from its input in place, and darts builds the next chunk's input from "
        "that."
    ),
    change=(
        "Gives the network a copy of its input when it forecasts. The first chunk stays the same. Training never had "
        "this bug, so a saved model's later chunks are mended without retraining."
    ),
    workaround="Delete your loop that forecasts one chunk at a time. If it stays, it does no harm.",
    targets=["darts.models.forecasting.nlinear", *LEARNERS, *ENSEMBLES],
    symbols=["_NLinearModule._produce_predict_output", *LEARNER_SYMBOLS, *ENSEMBLE_SYMBOLS],
    calls=["NLinearModel.predict", "NLinearModel.predict_from_dataset", "NLinearModel.historical_forecasts"],
    gates=[Gate(BACKPORTS, fixed="0.36")],
    upstream=["https://github.com/unit8co/darts/pull/2757"],
    reproducer=Reproducer(fails_with=["the second chunk is off by"]),
    kind="silent",
    changes_features=True,
)
