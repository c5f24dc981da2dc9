from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "Rotbaum's TreePredictor.serialize leaves out the trained models, so the loaded predictor can't forecast."
    ),
    cause="Only the constructor's arguments are saved.",
    change=(
        "Pickles what training learnt into a second file in the folder, which deserialize loads. Models that can't "
        "be pickled are an error. Load only folders that you trust."
    ),
    workaround=(
        "Delete code that saves model_list by hand. If it stays, it does no harm. Folders saved earlier need "
        "retraining."
    ),
    targets=["gluonts.ext.rotbaum._predictor"],
    symbols=["TreePredictor.deserialize", "TreePredictor.serialize"],
    calls=["TreePredictor.serialize", "TreePredictor.deserialize"],
    gates=[Gate(BACKPORTS, fixed="0.14.3")],
    upstream=["https://github.com/awslabs/gluonts/pull/3068"],
    reproducer=Reproducer(
        fails_with=["the trained models were not saved"], may_skip=["needs xgboost", "took its fix back"]
    ),
    kind="silent",
)
