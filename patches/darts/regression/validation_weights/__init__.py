from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="LightGBMModel, XGBModel and CatBoostModel with one output crash on val_sample_weight.",
    cause="darts passes a list of validation sets, but their weights as a bare array.",
    change="Puts the weights in a list too.",
    workaround="Delete an override that puts the weights in a list. If it stays, it does no harm.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModel._add_val_set_to_kwargs"],
    calls=["LightGBMModel.fit", "XGBModel.fit", "CatBoostModel.fit"],
    gates=[Gate(BACKPORTS, since="0.30", fixed="0.33")],
    symptoms=[
        Symptom(r"eval_sample_weight should be dict or list", frames=["darts/"]),
        Symptom(r"sample_weight_eval_set's length does not equal", frames=["darts/"]),
        Symptom(r"Invalid weight type=<class 'numpy.float", frames=["darts/"]),
    ],
    reproducer=Reproducer(may_skip=["needs lightgbm"]),
    upstream=["https://github.com/unit8co/darts/pull/2626"],
    kind="crash",
)
