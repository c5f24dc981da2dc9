from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="Naive2 misses seasons that M4's test finds, and finds others. OWA rests on its forecasts.",
    cause=(
        "Its documentation cites M4's test, which compares the autocorrelation at the season's lag with a limit from "
        "the shorter lags. GluonTS compares twice its square, and counts that in the limit too."
    ),
    change=(
        "Uses M4's test. A series with a zero or a negative value, which can't be decomposed by multiplication, never "
        "gains a season."
    ),
    workaround="Score again before you compare OWA with earlier runs. A test of your own may stay.",
    targets=["gluonts.ext.naive_2._predictor"],
    symbols=["gluonts.ext.naive_2._predictor.seasonality_test"],
    calls=["naive_2", "Naive2Predictor.predict", "Evaluator"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the forecast misses the season"], may_skip=["needs statsmodels"]),
    kind="silent",
)
