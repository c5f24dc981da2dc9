from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="Printing or cloning darts' MultiOutputRegressor raises, and so does str of a model that holds one.",
    cause="Its __init__ takes *args, so scikit-learn can't list its parameters.",
    change="Lists them, so that repr, clone, get_params and set_params work.",
    workaround="Nothing. A subclass with its own __init__ is left alone.",
    targets=["darts.utils.multioutput"],
    symbols=[
        "MultiOutputRegressor._get_param_names",
        "MultiOutputRegressor.get_params",
        "MultiOutputRegressor.set_params",
    ],
    calls=[
        "MultiOutputRegressor.get_params",
        "MultiOutputRegressor.set_params",
        "MultiOutputRegressor.__repr__",
        "RegressionModel.__str__",
    ],
    gates=[Gate(BACKPORTS, since="0.30", fixed="0.36")],
    symptoms=[
        Symptom(
            r"\(no varargs\)\. <class 'darts\.utils\.multioutput\.MultiOutputRegressor'>", frames=["sklearn/base.py"]
        )
    ],
    kind="crash",
)
