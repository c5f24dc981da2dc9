"""darts: statistical and regression models, backtests and explanations."""

from darts_data import pair, wave
from steps import has, step

LOCAL = {
    "NaiveSeasonal": {"K": 12},
    "NaiveMovingAverage": {"input_chunk_length": 3},
    "ExponentialSmoothing": {},
    "ARIMA": {"p": 2},
    "Theta": {},
    "FourTheta": {},
    "FFT": {"trend": "poly"},
    "KalmanForecaster": {"dim_x": 2},
}
TREES = {"n_estimators": 3, "random_state": 0, "n_jobs": 1}


def model_of(name, **options):
    from darts import models

    return getattr(models, name)(**options)


@step(cases=LOCAL)
def local(name):
    return model_of(name, **LOCAL[name]).fit(wave().astype("float64")).predict(6)


@step()
def varima():
    return model_of("VARIMA").fit(pair(40).astype("float64")).predict(3)


@step("statsforecast", cases=["AutoARIMA", "AutoETS", "AutoTheta", "Croston"])
def statsforecast(name):
    options = {"max_p": 1, "max_q": 1} if name == "AutoARIMA" else {}
    name = "StatsForecast" * (name != "Croston" and has("darts<0.35")) + name
    return model_of(name, **options).fit(wave(30).astype("float64")).predict(3)


@step("pmdarima darts<0.34")
def pmdarima():
    return model_of("AutoARIMA", start_p=0, start_q=0, max_p=1, max_q=1).fit(wave(30)).predict(3)


@step("tbats darts<0.35")
def tbats():
    options = {"use_box_cox": False, "use_trend": False, "use_damped_trend": False, "use_arma_errors": False}
    return model_of("TBATS", seasonal_periods=[6], n_jobs=1, **options).fit(wave(24).astype("float64")).predict(3)


@step()
def linear_with_covariates():
    encoders = {"cyclic": {"future": ["month"]}, "datetime_attribute": {"past": ["year"]}}
    options = {"lags_past_covariates": 2, "lags_future_covariates": [0], "add_encoders": encoders}
    model = model_of("LinearRegressionModel", lags=4, output_chunk_length=3, **options)
    model.fit(wave().astype("float64"), past_covariates=(wave(80) ** 2).astype("float64"))
    return model.predict(3)


def _several_steps(name, **options):
    series = wave().astype("float64")
    model = model_of(name, lags=4, output_chunk_length=3, **options).fit(series)
    model.save("model.pkl")
    sampled = {"predict_likelihood_parameters": True} if "likelihood" in options else {}
    return type(model).load("model.pkl").predict(3, **sampled)


@step()
def random_forest():
    return _several_steps("RandomForest" if has("darts<0.36") else "RandomForestModel", **TREES)


@step()
def own_estimator():
    from sklearn.linear_model import BayesianRidge

    return _several_steps("RegressionModel" if has("darts<0.36") else "SKLearnModel", model=BayesianRidge())


@step(cases=["quantile", "poisson"])
def linear(likelihood):
    quantiles = {"quantiles": [0.1, 0.5, 0.9], "alpha": 0.0} if likelihood == "quantile" else {}
    return _several_steps("LinearRegressionModel", likelihood=likelihood, **quantiles)


@step("xgboost")
def xgboost():
    model = model_of("XGBModel", lags=4, output_chunk_length=2, base_score=12.0, **TREES)
    quantiles = _several_steps("XGBModel", likelihood="quantile", quantiles=[0.1, 0.5, 0.9], **TREES)
    return model.fit(wave(), val_series=wave(30), verbose=False).predict(2), len(quantiles)


@step("lightgbm")
def lightgbm():
    model = model_of("LightGBMModel", lags=4, output_chunk_length=2, verbose=-1, **TREES)
    return model.fit(wave(), val_series=wave(30)).predict(2)


@step(cases=["NaiveEnsembleModel", "RegressionEnsembleModel"])
def ensemble(name):
    options = {"regression_train_n_points": 12} if name[0] == "R" else {}
    members = [model_of("NaiveSeasonal", K=12), model_of("NaiveDrift")]
    return model_of(name, forecasting_models=members, **options).fit(wave().astype("float64")).predict(3)


@step(cases=["MS", "D", "60min", "W"])
def backtest(freq):
    series, model = wave(48, freq).astype("float64"), model_of("LinearRegressionModel", lags=3, output_chunk_length=2)
    options = {"start": 0.85, "forecast_horizon": 2}
    retrained, score = model.historical_forecasts(series, **options), model.backtest(series, **options)
    fixed = model.fit(series).historical_forecasts(series, retrain=False, last_points_only=False, **options)
    return retrained, score, fixed, model.residuals(series[-16:])


@step()
def grid_search():
    from darts.models import NaiveSeasonal

    _, best, score = NaiveSeasonal.gridsearch({"K": [3, 12]}, wave(), forecast_horizon=2, start=0.9)
    return best, score


@step()
def samples():
    forecast = model_of("ExponentialSmoothing").fit(wave().astype("float64")).predict(3, num_samples=20)
    forecast.plot(low_quantile=0.1, high_quantile=0.9)
    median = (forecast.quantile if has("darts>=0.36") else forecast.quantile_timeseries)(0.5)
    return forecast if has("darts<0.36") else forecast.n_samples, len(median), len(forecast.std())


@step("darts>=0.32")
def conformal():
    model = model_of("LinearRegressionModel", lags=3).fit(wave()[:40].astype("float64"))
    conformal = model_of("ConformalNaiveModel", model=model, quantiles=[0.1, 0.5, 0.9])
    return conformal.predict(1, series=wave().astype("float64"), predict_likelihood_parameters=True)


@step("shap")
def shap():
    from darts.explainability import ShapExplainer

    model = model_of("LinearRegressionModel", lags=3).fit(wave().astype("float64"))
    return ShapExplainer(model).explain().get_explanation(1)
