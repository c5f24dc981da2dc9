from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="Rotbaum's TreePredictor.serialize drops what training learnt, so the loaded predictor can't forecast.",
    cause=(
        "Its documentation says that it saves the trained models, but from 0.15 it writes only their constructors' "
        "arguments. It never writes the cardinalities that it inferred."
    ),
    change=(
        "Adds the trees, in XGBoost's and LightGBM's own formats, the bins and the cardinalities to the JSON files. "
        "Nothing is pickled. Any other kind of model gets a warning when it is saved, and an error when the loaded "
        "predictor forecasts. So does a folder that was saved earlier."
    ),
    workaround=(
        "Delete code that saves model_list by hand. If it stays, it does no harm. Folders saved earlier need "
        "retraining."
    ),
    targets=["gluonts.ext.rotbaum._predictor"],
    symbols=[
        "RotbaumForecast.estimate_dists",
        "RotbaumForecast.quantile",
        "TreePredictor.deserialize",
        "TreePredictor.serialize",
        "TreePredictor.train",
    ],
    calls=["TreePredictor.serialize", "TreePredictor.deserialize"],
    gates=[Gate(BACKPORTS, since="0.14.3")],
    symptoms=[Symptom(r"'QRX' object has no attribute 'x_train_is_dataframe'", frames=["gluonts/ext/rotbaum/"])],
    upstream=["https://github.com/awslabs/gluonts/pull/3176"],
    reproducer=Reproducer(
        fails_with=["the loaded predictor can't forecast"], may_skip=["needs xgboost", "saves no models at all"]
    ),
    kind="silent",
)
