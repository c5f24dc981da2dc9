from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A scorer's fit_from_prediction returns None, so a call that is chained to it crashes.",
    cause="It is documented to return the fitted scorer, but has no return statement.",
    change="Returns the scorer.",
    workaround="Nothing. Fitting and scoring in two statements works as before.",
    targets=["darts.ad.scorers.scorers"],
    symbols=["FittableAnomalyScorer.fit_from_prediction"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    symptoms=[Symptom(r"'NoneType' object has no attribute 'score_from_prediction'")],
    kind="crash",
)
