from compatshim import Gate, Patch, Reproducer

from ... import DARTS
from ..._fitted import ENSEMBLE_SYMBOLS, ENSEMBLES, LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary=(
        "Beyond its output chunk, a neural model feeds back the wrong steps if roll_size is below that chunk, or if "
        "its input is shorter than the horizon's remainder."
    ),
    cause=(
        "Each round keeps a whole chunk, but moves the input on by roll_size. A short input is filled from the "
        "chunk's end, even if that is dropped. A loop of predict calls gives other forecasts."
    ),
    change="Feeds back the steps that are kept, and gives each round the future covariates of its own chunk.",
    workaround="A loop of predict calls may stay.",
    targets=["darts.models.forecasting.pl_forecasting_module", *LEARNERS, *ENSEMBLES],
    symbols=["PLForecastingModule.predict_step", *LEARNER_SYMBOLS, *ENSEMBLE_SYMBOLS],
    calls=["TorchForecastingModel.predict", "TorchForecastingModel.predict_from_dataset"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=[r"the third step is"]),
    kind="silent",
    changes_features=True,
)
