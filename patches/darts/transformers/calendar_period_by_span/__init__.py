from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary=(
        "The cyclic code of a week or a day of the year depends on the other dates in the index, so predict gets "
        "other codes than fit."
    ),
    cause="The period is 53 weeks or 366 days for all dates if the index touches a long year, and otherwise 52 or 365.",
    change=(
        "Takes each date's period from its own year, as darts does for the day of the month. A darts model from "
        "without the patch keeps the old codes."
    ),
    workaround="Retrain. Encoding all dates in one call may stay.",
    targets=[
        "darts.utils.timeseries_generation",
        Target("darts.dataprocessing.encoders.encoders", "mend_encoder"),
        *LEARNERS,
    ],
    symbols=[
        "darts.utils.timeseries_generation.datetime_attribute_timeseries",
        "CyclicTemporalEncoder.__init__",
        "CyclicTemporalEncoder._encode",
        *LEARNER_SYMBOLS,
    ],
    calls=["datetime_attribute_timeseries", "ForecastingModel.fit", "ForecastingModel.predict"],
    gates=[Gate(BACKPORTS, since="0.28")],
    reproducer=Reproducer(fails_with=[r"the same days differ by"]),
    kind="silent",
    changes_weights=True,
)
