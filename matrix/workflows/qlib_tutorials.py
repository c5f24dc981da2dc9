"""Qlib: data, processors, models, the recorded workflow, backtests and each report."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from steps import step
from support.market import BENCHMARK, DAYS, FIT, SEGMENTS, dataset_config, day, records_config, write_market

NETWORK = {"d_feat": 2, "hidden_size": 4, "num_layers": 1, "n_epochs": 1, "batch_size": 256, "GPU": -1, "seed": 0}
MODELS = {
    "linear.LinearModel": {},
    "gbdt.LGBModel": {"num_boost_round": 5, "num_threads": 1, "verbose": -1},
    "double_ensemble.DEnsembleModel": {"num_models": 2, "epochs": 3, "bins_fs": 2, "decay": 0.5, "num_threads": 1}
    | {"sample_ratios": [0.8, 0.5], "early_stopping_rounds": 2},
    "pytorch_lstm.LSTM": NETWORK,
    "pytorch_gru_ts.GRU": {**NETWORK, "n_jobs": 0},
    "pytorch_alstm.ALSTM": NETWORK,
    "pytorch_transformer.TransformerModel": {**NETWORK, "d_model": 4, "nhead": 2},
}


@cache
def start():
    import qlib

    tracker = {"class": "MLflowExpManager", "module_path": "qlib.workflow.expm"}
    tracker["kwargs"] = {"uri": f"file:{Path.cwd()}/mlruns", "default_exp_name": "tutorial"}
    qlib.init(provider_uri=str(write_market(Path.cwd() / "market")), kernels=1, exp_manager=tracker, logging_level=40)


def made(config):
    from qlib.utils import init_instance_by_config

    start()
    return init_instance_by_config(config)


@cache
def dataset(steps=None):
    return made(dataset_config(steps))


@cache
def scores():
    model = made({"class": "qlib.contrib.model.linear.LinearModel"})
    model.fit(dataset())
    return model.predict(dataset()).to_frame("score").join(dataset().prepare("test")["LABEL0"].rename("label"))


@cache
def backtested():
    from qlib.contrib.evaluate import backtest_daily
    from qlib.contrib.strategy import TopkDropoutStrategy

    strategy = TopkDropoutStrategy(signal=scores()["score"], topk=3, n_drop=1)
    return backtest_daily(day(200), day(255), strategy, benchmark=BENCHMARK, account=1e6)


def analysis():
    from qlib.contrib.evaluate import risk_analysis

    report = backtested()[0]
    excess = report["return"] - report["bench"]
    kinds = {"excess_return_without_cost": excess, "excess_return_with_cost": excess - report["cost"]}
    return pd.concat({name: risk_analysis(returns) for name, returns in kinds.items()})


def drawn(figures):
    """The heights of everything in these figures."""
    traces = [trace for figure in figures for trace in figure.data]
    heights = [trace.z if trace.type == "heatmap" else trace.x if trace.y is None else trace.y for trace in traces]
    return len(traces), [pd.to_numeric(np.ravel(each), errors="coerce") for each in heights if each is not None]


@step()
def expressions():
    from qlib.data import D
    from qlib.data.filter import ExpressionDFilter, NameDFilter

    start()
    chosen = D.instruments("stocks", filter_pipe=[NameDFilter("SH60000[1-3]"), ExpressionDFilter("$close>1")])
    fields = ["Mean($close, 3)", "EMA($close, 4)", "Corr($close, $open, 5)", "Rank($close, 4)", "Slope($close, 3)"]
    return D.features(chosen, fields, day(10), day(14)), len(D.calendar(day(0), day(9)))


@step()
def parallel_loading():
    from qlib.config import C
    from qlib.data import D

    start()
    C.update(kernels=2, joblib_backend="threading")
    try:
        return D.features(D.instruments("stocks"), ["$close"], day(10), day(11))
    finally:
        C.update(kernels=1)


@step(cases=["Alpha158", "Alpha360"])
def handler(name):
    settings = {"instruments": ["SH600001", "SH600002"], "start_time": day(100), "end_time": day(110), **FIT}
    found = made({"class": f"qlib.contrib.data.handler.{name}", "kwargs": settings})
    return found.fetch(data_key="learn"), found.fetch(col_set="feature").groupby(level="datetime").mean()


@step(cases=["ProcessInf", "ZScoreNorm", "MinMaxNorm", "CSRankNorm", "CSZScoreNorm", "CSZFillna", "TanhProcess"])
def processor(name):
    from qlib.data.dataset import processor

    frame = dataset().handler.fetch(data_key="raw", col_set="__raw").copy()
    frame.iloc[3, 0] = np.inf if name == "ProcessInf" else np.nan
    chosen = getattr(processor, name)(**FIT if name in ("ZScoreNorm", "MinMaxNorm") else {})
    chosen.fit(frame)
    return chosen(frame).groupby(level="datetime").sum()


@step()
def filled_dataset():
    return dataset().prepare("train"), dataset(3).prepare("test")[5]


@step(cases=MODELS)
def model(name):
    from qlib.workflow import R

    chosen, data = (
        made({"class": f"qlib.contrib.model.{name}", "kwargs": MODELS[name]}),
        dataset(("_ts" in name and 3) or None),
    )
    with R.start():
        chosen.fit(data, **{"save_path": "weights.pt"} if "pytorch" in name else {})
    chosen.to_pickle("model.pkl", dump_all=True)
    found = type(chosen).load("model.pkl").predict(data)
    return found if name.startswith("linear") else (found.shape, found.notna().all())


@step()
def recorded_workflow():
    from qlib.model.trainer import task_train

    start()
    task = {"model": {"class": "qlib.contrib.model.linear.LinearModel"}, "dataset": dataset_config()}
    recorder = task_train({**task, "record": records_config()}, "tutorial")
    return recorder.list_metrics()["IC"], recorder.load_object("portfolio_analysis/port_analysis_1day.pkl")


@step()
def rolling_tasks():
    from qlib.workflow.task.gen import RollingGen, task_generator

    start()
    config = dataset_config()
    config["kwargs"]["segments"] = {**SEGMENTS, "test": [day(200), day(230)]}
    tasks = task_generator({"dataset": config, "record": []}, RollingGen(step=10))
    return [DAYS.get_loc(task["dataset"]["kwargs"]["segments"][name][0]) for task in tasks for name in SEGMENTS]


@step()
def backtest():
    return backtested()[0], analysis()


@step()
def signal_quality():
    from qlib.contrib.eva import alpha

    score, label = scores()["score"], scores()["label"]
    precision = alpha.calc_long_short_prec(score, label, quantile=0.25)
    return (
        alpha.calc_ic(score, label),
        alpha.calc_long_short_return(score, label),
        precision,
        alpha.pred_autocorr(score),
    )


@step(cases=["ShrinkCovEstimator", "StructuredCovEstimator"])
def risk_model(name):
    from qlib.data import D
    from qlib.model import riskmodel

    start()
    return getattr(riskmodel, name)().predict(
        D.features(D.instruments("stocks"), ["$close"], day(60), day(99))["$close"]
    )


@step(
    "plotly",
    cases=["report_graph", "score_ic_graph", "risk_analysis_graph", "cumulative_return_graph", "rank_label_graph"],
)
def report(name):
    from qlib.contrib.report import analysis_position

    (daily, positions), labels = backtested(), scores()[["label"]].swaplevel().sort_index()
    arguments = {
        "report_graph": [daily],
        "score_ic_graph": [scores()],
        "risk_analysis_graph": [analysis(), daily],
        "cumulative_return_graph": [positions, daily, labels],
        "rank_label_graph": [positions, labels],
    }
    return drawn(getattr(analysis_position, name)(*arguments[name], show_notebook=False))


@step("plotly")
def model_report():
    from qlib.contrib.report.analysis_model import model_performance_graph

    names = ["group_return", "pred_ic", "pred_autocorr", "pred_turnover"]
    return drawn(model_performance_graph(scores().dropna(), N=3, graph_names=names, show_notebook=False))
