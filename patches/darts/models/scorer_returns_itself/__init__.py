from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="A scorer's fit_from_prediction returns None, so a call that is chained to it crashes.",
    cause="It is documented to return the fitted scorer, but has no return statement.",
    change="Returns the scorer.",
    workaround="Nothing. Fitting and scoring in two statements works as before.",
    targets=[
        "darts.ad.scorers.scorers",
        Target("darts.ad.anomaly_model.filtering_am", "watch"),
        Target("darts.ad.anomaly_model.forecasting_am", "watch"),
    ],
    symbols=["FilteringAnomalyModel.fit", "FittableAnomalyScorer.fit_from_prediction", "ForecastingAnomalyModel.fit"],
    calls=["FittableAnomalyScorer.fit_from_prediction"],
    cannot_tell="It can't see whether the caller uses what fit_from_prediction returns.",
    gates=[Gate(BACKPORTS, fixed="0.48")],
    symptoms=[Symptom(r"'NoneType' object has no attribute 'score_from_prediction'")],
    kind="crash",
)
