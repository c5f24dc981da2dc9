"""darts: series, transformers, statistics, metrics and anomaly detection."""

import numpy as np
import pandas as pd
from steps import step


def wave(length=72, freq="MS", shift=0.0, name="y"):
    from darts import TimeSeries

    time, noise = np.arange(length), np.random.RandomState(length).rand(length)
    values = (10 + shift + time / 10 + 2 * np.sin(time * np.pi / 6) + noise / 2).astype("float32")
    return TimeSeries.from_times_and_values(
        pd.date_range("2015-01-01", periods=length, freq=freq), values, columns=[name]
    )


def pair(length=72):
    return wave(length).stack(wave(length, shift=3, name="z") ** 0.5)


def shops():
    days = pd.date_range("2020-01-01", periods=20).strftime("%Y-%m-%d").tolist()
    rows = [(day, shop, len(shop), index + len(shop)) for shop in ("a", "bb") for index, day in enumerate(days)]
    return pd.DataFrame(rows, columns=["day", "shop", "size", "sales"])


@step()
def from_csv():
    from darts import TimeSeries

    shops()[:20].to_csv("sales.csv", index=False)
    return TimeSeries.from_csv("sales.csv", time_col="day", value_cols="sales")


@step()
def from_frames():
    from darts import TimeSeries

    frame = shops()[:20].astype({"day": "datetime64[ns]"})
    gaps = TimeSeries.from_dataframe(frame.drop([3, 4]), "day", "sales", fill_missing_dates=True, freq="D")
    return gaps, TimeSeries.from_series(frame.set_index("day")["sales"])


@step()
def from_groups():
    from darts import TimeSeries

    found = TimeSeries.from_group_dataframe(shops(), "shop", time_col="day", value_cols="sales", static_cols="size")
    return found, [each.static_covariates["size"] for each in found]


@step()
def json_and_pickle():
    from darts import TimeSeries

    wave().to_pickle("series.pkl")
    return TimeSeries.from_json(wave().to_json()), TimeSeries.from_pickle("series.pkl")


@step(cases=["H", "M", "Q", "Y", "15T", "S", "W", "B"])
def frequency(freq):
    from darts import TimeSeries
    from darts.models import NaiveDrift
    from darts.utils.timeseries_generation import linear_timeseries

    line = linear_timeseries(length=12, freq=freq)
    frame = pd.DataFrame({"y": line.values()[:, 0]}, line.time_index).drop(line.time_index[3])
    filled = TimeSeries.from_dataframe(frame, fill_missing_dates=True, freq=freq)
    return filled, NaiveDrift().fit(line).predict(3), line.shift(2), line.slice_intersect(line[4:])


@step()
def slicing_and_arithmetic():
    from darts import concatenate

    first, second = wave().split_before(pd.Timestamp("2019-01-01"))
    more = second.append_values(np.ones(2, "float32")).prepend_values(np.ones(1, "float32"))
    return (
        concatenate([first, second]) * 2 - 1,
        more.diff(),
        first.map(np.log),
        pair().sum(axis=1),
        first.drop_after(0.5),
    )


@step()
def resampling():
    return wave(96, "60min").resample("6H"), wave().resample("QS")


@step()
def windows():
    return wave().window_transform([{"function": "mean", "mode": "rolling", "window": 3}, {"function": "sum"}])


@step()
def calendar():
    from darts.utils.timeseries_generation import datetime_attribute_timeseries as attribute

    days = wave(40, "D")
    extended = attribute(days, "month", one_hot=True, add_length=3)
    return (
        days.add_holidays("US"),
        days.add_datetime_attribute("weekday", cyclic=True),
        extended,
        attribute(days, "week"),
    )


@step()
def gaps():
    from darts.utils.missing_values import extract_subseries, fill_missing_values

    holed = wave().with_values(np.where(np.arange(72)[:, None, None] % 20 == 7, np.nan, wave().all_values()))
    return (
        fill_missing_values(holed),
        extract_subseries(holed),
        holed.gaps()["gap_size"],
        holed.longest_contiguous_slice(),
    )


@step(cases=["Scaler", "BoxCox", "Diff"])
def transformer(name):
    from darts.dataprocessing import Pipeline, transformers

    pipeline = Pipeline([transformers.MissingValuesFiller(), getattr(transformers, name)()])
    changed = pipeline.fit_transform([pair(), pair()[5:]])
    return changed, pipeline.inverse_transform(changed, partial=True)


@step()
def static_covariates():
    from darts import TimeSeries
    from darts.dataprocessing.transformers import StaticCovariatesTransformer

    frame = shops().astype({"day": "datetime64[ns]"})
    found = TimeSeries.from_group_dataframe(frame, "shop", time_col="day", value_cols="sales", static_cols="size")
    return [each.static_covariates for each in StaticCovariatesTransformer().fit_transform(found)]


@step()
def midas():
    from darts.dataprocessing.transformers import MIDAS

    quarterly = MIDAS(low_freq="QS")
    return quarterly.inverse_transform(quarterly.fit_transform(wave())), quarterly.transform(wave())


@step()
def reconciliation():
    from darts.dataprocessing.transformers import BottomUpReconciliator, MinTReconciliator

    tree = pair().stack(wave(shift=4, name="all")).with_hierarchy({"y": ["all"], "z": ["all"]})
    return MinTReconciliator("wls_val").fit_transform(tree), BottomUpReconciliator().transform(tree)


@step()
def seasonality():
    from darts.utils import statistics

    parts = statistics.extract_trend_and_seasonality(wave(), 12)
    return statistics.check_seasonality(wave(), 12), parts, statistics.remove_trend(wave())


@step(cases=["stationarity_test_adf", "stationarity_test_kpss", "stationarity_tests"])
def statistic(name):
    from darts.utils import statistics

    found = getattr(statistics, name)(wave())
    return found[:2] if isinstance(found, tuple) else found


@step()
def granger():
    from darts.utils.statistics import granger_causality_tests

    return granger_causality_tests(wave().diff(), (wave() ** 2).diff(), 2)[2][0]["ssr_ftest"]


@step(cases=["plot_acf", "plot_pacf", "plot_ccf", "plot_hist", "plot_residuals_analysis"])
def plot(name):
    from darts.utils import statistics

    wave().plot()
    getattr(statistics, name)(*[wave()] * (1 + (name == "plot_ccf")))


@step()
def metrics():
    from darts import metrics

    truth, guess = wave()[60:], wave(shift=1)[60:]
    names = ["mae", "rmse", "rmsle", "mape", "smape", "r2_score", "ope", "marre", "coefficient_of_variation"]
    return [getattr(metrics, name)(truth, guess) for name in names], metrics.mase(truth, guess, wave()[:60], 12)


@step()
def time_warping():
    from darts.dataprocessing import dtw

    windows = [dtw.NoWindow(), dtw.SakoeChiba(5), dtw.Itakura(2)]
    found = [dtw.dtw(wave(20), wave(24), window=each) for each in windows]
    return [each.distance() for each in found], found[0].warped()[0].values()


@step(cases=["KalmanFilter", "GaussianProcessFilter", "MovingAverageFilter"])
def filtering(name):
    from darts import models

    series = wave(40).astype("float64")
    model = getattr(models, name)(*[3] * (name == "MovingAverageFilter"))
    getattr(model, "fit", id)(series)
    return model.filter(series)


@step(cases=["QuantileDetector", "ThresholdDetector"])
def detector(name):
    from darts import ad

    found = ad.ThresholdDetector(high_threshold=15) if name[0] == "T" else ad.QuantileDetector(high_quantile=0.9)
    getattr(found, "fit", id)(wave())
    return found.detect(wave()), ad.OrAggregator().predict(found.detect(wave()).stack(found.detect(wave() + 1)))


@step(cases=["KMeansScorer", "WassersteinScorer", "NormScorer"])
def anomalies(name):
    from darts import ad, models

    options = {
        "KMeansScorer": {"k": 2, "window": 3, "random_state": 0, "n_init": 3},
        "WassersteinScorer": {"window": 5},
    }
    model = ad.ForecastingAnomalyModel(models.LinearRegressionModel(lags=3), getattr(ad, name)(**options.get(name, {})))
    model.fit(wave(), allow_model_training=True)
    truth = wave().with_values((np.arange(72)[:, None, None] % 9 == 0).astype("float32"))
    evaluate = getattr(model, "eval_metric", None) or model.eval_accuracy
    return model.score(wave()), evaluate(truth, wave())
