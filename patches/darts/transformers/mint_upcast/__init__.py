from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="MinTReconciliator can return float64 for a float32 series.",
    cause="The covariance of mint_cov is float64, and so is the product with it.",
    change=(
        "Converts what any of the three reconciliators returns for a float32 series to float32. It is opt-in, because"
        " a script may give the result to a neural model that was trained on float64."
    ),
    workaround="Delete the astype after transform. If it stays, it does no harm.",
    targets=["darts.dataprocessing.transformers.reconciliation"],
    symbols=["darts.dataprocessing.transformers.reconciliation._reconcile_from_S_and_G"],
    calls=["MinTReconciliator.transform", "TopDownReconciliator.transform", "BottomUpReconciliator.transform"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the reconciled series is float64"]),
    kind="quirk",
    default=False,
)
