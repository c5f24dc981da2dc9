from compatshim import Gate, Library, Patch, Reproducer
from compatshim.kit.dependencies import PANDAS

from ... import DARTS

PATCH = Patch(
    summary="BATS and TBATS silently leave out the season of a series by the hour or by the second.",
    cause='They look the season up under "H" or "S", and pandas 2.2 spells those "h" and "s".',
    change="Looks it up under the old spelling.",
    workaround="Nothing. seasonal_periods that you pass yourself are used as they are.",
    targets=["darts.models.forecasting.tbats_model"],
    symbols=["darts.models.forecasting.tbats_model._seasonality_from_freq"],
    calls=["BATS.fit", "TBATS.fit"],
    gates=[Gate(DARTS, fixed="0.30"), Gate(PANDAS, since="2.2"), Gate(Library("tbats"))],
    reproducer=Reproducer(
        needs=["darts.tbats_checks"],
        fails_with=["the daily peak is missing"],
        may_skip=["has no BATS", "tbats is not installed"],
    ),
    kind="silent",
)
