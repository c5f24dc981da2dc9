from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="Rotbaum's TreePredictor gives forecasts whose item_id is always None.",
    cause="It never passes on the series' id.",
    change="Copies the id from each series to its forecast.",
    workaround="Delete code that sets item_id on the forecasts. If it stays, it does no harm.",
    targets=["gluonts.ext.rotbaum._predictor"],
    symbols=["TreePredictor.predict"],
    calls=["TreePredictor.predict"],
    gates=[Gate(BACKPORTS, fixed="0.14.1")],
    upstream=["https://github.com/awslabs/gluonts/pull/3049"],
    reproducer=Reproducer(fails_with=["the forecasts are named"], may_skip=["needs xgboost"]),
    kind="silent",
)
