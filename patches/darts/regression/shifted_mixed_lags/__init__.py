from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A regression model with output_chunk_shift raises KeyError if only some of its lags are a dict.",
    cause="Once any lags are given by component, darts looks for the future covariates' lags by component too.",
    change="Works out the future covariates' lags apart from the others.",
    workaround="Nothing. Future lags that you spelled out for each component still work.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModel._generate_lags"],
    calls=["RegressionModel", "LinearRegressionModel", "RandomForest", "LightGBMModel", "XGBModel", "CatBoostModel"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.33")],
    symptoms=[Symptom(r"KeyError: 'future'", frames=["forecasting/regression_model.py"])],
    upstream=["https://github.com/unit8co/darts/pull/2655"],
    kind="crash",
)
