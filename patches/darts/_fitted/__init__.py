"""Keeps what was fitted on a fix's output in agreement with it: models, ensembles, scalers, scorers and detectors.

A patch declares some of these targets and symbols, and binds `guard = OUTPUT.guard` in its fix.
"""

from compatshim import Target


def _targets(package: str, *modules: str) -> list[Target]:
    return [Target(f"darts.{package}.{module}", "guard") for module in modules]


MODELS = _targets(
    "models.forecasting",
    "forecasting_model",
    "regression_model",
    "sklearn_model",
    "torch_forecasting_model",
    "pl_forecasting_module",
)
LEARNERS = [
    *MODELS,
    *_targets(
        "dataprocessing.transformers",
        "base_data_transformer",
        "fittable_data_transformer",
        "invertible_data_transformer",
    ),
    *_targets("ad", "scorers.scorers", "detectors.detectors", "anomaly_model.forecasting_am"),
]
ENSEMBLES = _targets("models.forecasting", "regression_ensemble_model")
"""Only for a patch that changes `predict`. An ensemble forecasts the same whatever a backtest would give."""

MODEL_SYMBOLS = [
    "ForecastingModel.historical_forecasts",
    *(
        f"{model}Model.{method}"
        for model in ("FutureCovariatesLocalForecasting", "Regression", "SKLearn", "TorchForecasting")
        for method in ("fit", "predict")
    ),
    "TorchForecastingModel.*_from_dataset",
    "TorchForecastingModel._init_model",
    "PLForecastingModule._load_from_state_dict",
    "PLForecastingModule._save_to_state_dict",
]
LEARNER_SYMBOLS = [
    *MODEL_SYMBOLS,
    "BaseDataTransformer.transform",
    "FittableDataTransformer.fit",
    "InvertibleDataTransformer.inverse_transform",
    "*AnomalyScorer.fit*",
    "*AnomalyScorer.score*",
    "FittableDetector.fit",
    "FittableDetector.detect",
    "ForecastingAnomalyModel.score",
]
ENSEMBLE_SYMBOLS = ["RegressionEnsembleModel.fit", "RegressionEnsembleModel.predict"]
