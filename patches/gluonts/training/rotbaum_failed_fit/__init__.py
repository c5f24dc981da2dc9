from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="Rotbaum's TreePredictor.train returns as usual when a fit has failed, and its predictor can't forecast.",
    cause=(
        "It fits each step in a thread, and never reads the results. The step that train_QRX_only_using_timestep "
        "names is fitted directly, and does raise."
    ),
    change="Raises the error of the first step that failed, once every fit has ended.",
    workaround="A trial forecast after training may stay. Code that fits the failed steps again must catch the error.",
    targets=["gluonts.ext.rotbaum._predictor"],
    symbols=["gluonts.ext.rotbaum._predictor.concurrent"],
    calls=["TreePredictor.train", "TreeEstimator.train"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["training ended as if it had succeeded"], may_skip=["needs xgboost"]),
    kind="silent",
)
