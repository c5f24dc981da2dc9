from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "The forecasts of MeanEstimator and ConstantPredictor are dated at the series' start, so they are scored "
        "against its first values."
    ),
    cause="They take the start of the input. The other predictors take the step after its end.",
    change="Dates them after the series' end.",
    workaround="Setting start_date yourself may stay. Delete code that shifts it by the series' length.",
    targets=["gluonts.model.trivial.constant"],
    symbols=["ConstantPredictor.predict_item"],
    calls=["ConstantPredictor.predict", "MeanEstimator.train"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"the forecast starts on"]),
    kind="silent",
)
