from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import ENSEMBLE_SYMBOLS, ENSEMBLES, LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary="With use_reversible_instance_norm, a neural model's predict is far off after the first output chunk.",
    cause="The network normalises its input in place, and the next chunk's input is cut from that same tensor.",
    change=(
        "Gives the network a copy of its input when it forecasts. The first chunk stays the same. Training never had "
        "this bug, so a saved model's later chunks are mended without retraining."
    ),
    workaround="Delete your loop that forecasts one chunk at a time. If it stays, it does no harm.",
    targets=["darts.models.forecasting.pl_forecasting_module", *LEARNERS, *ENSEMBLES],
    symbols=["PLForecastingModule._produce_predict_output", *LEARNER_SYMBOLS, *ENSEMBLE_SYMBOLS],
    calls=[
        "TorchForecastingModel.predict",
        "TorchForecastingModel.predict_from_dataset",
        "TorchForecastingModel.historical_forecasts",
    ],
    gates=[Gate(BACKPORTS, fixed="0.27.2")],
    upstream=["https://github.com/unit8co/darts/pull/2160"],
    reproducer=Reproducer(fails_with=["the second chunk is"]),
    kind="silent",
    changes_features=True,
)
