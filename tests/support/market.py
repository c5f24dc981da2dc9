"""A small generated market in Qlib's file format. Today's `signal` foretells the return that Qlib's label measures."""

import numpy as np
import pandas as pd

DAYS = pd.bdate_range("2020-01-01", periods=260)
STOCKS = [f"SH6000{number:02}" for number in range(12)]
BENCHMARK = "SH000300"


def write_market(folder, stocks=STOCKS):
    random = np.random.default_rng(0)
    for name in ("calendars", "instruments"):
        (folder / name).mkdir(parents=True)
    (folder / "calendars" / "day.txt").write_text("\n".join(DAYS.strftime("%Y-%m-%d")))
    for name, members in (("all", [*stocks, BENCHMARK]), ("stocks", stocks)):
        lines = [f"{stock}\t{DAYS[0].date()}\t{DAYS[-1].date()}" for stock in members]
        (folder / "instruments" / f"{name}.txt").write_text("\n".join(lines))
    for number, stock in enumerate([*stocks, BENCHMARK]):
        signal, noise = random.normal(size=(2, len(DAYS)))
        change = 0.01 * np.roll(signal, 2) + 0.003 * noise
        close = 10 * np.cumprod(1 + change)
        fields = {"close": close, "open": close / (1 + change / 2), "high": close * 1.02, "low": close * 0.98}
        fields.update(vwap=close * (1 + noise / 500), volume=random.uniform(1e7, 2e7, len(DAYS)), change=change)
        fields.update(signal=signal, noise=random.normal(size=len(DAYS)))
        fields.update(factor=np.ones(len(DAYS)), industry=np.full(len(DAYS), number % 3))
        (folder / "features" / stock.lower()).mkdir(parents=True)
        for field, values in fields.items():
            if number == 0:  # a suspension
                values = np.where(np.isin(np.arange(len(DAYS)), [50, 51, 220, 221]), np.nan, values)
            np.r_[0, values].astype("<f4").tofile(folder / "features" / stock.lower() / f"{field}.day.bin")
    return folder


def day(index):
    return str(DAYS[index].date())


SEGMENTS = {"train": [day(0), day(159)], "valid": [day(160), day(199)], "test": [day(200), day(255)]}
FIT = {"fit_start_time": day(0), "fit_end_time": day(159)}


def dataset_config(steps=None, features=("$signal", "$noise")):
    fields = {"feature": list(features), "label": [["Ref($close, -2) / Ref($close, -1) - 1"], ["LABEL0"]]}
    handler = {
        "class": "DataHandlerLP",
        "module_path": "qlib.data.dataset.handler",
        "kwargs": {
            "instruments": "stocks",
            "start_time": day(0),
            "end_time": day(259),
            "data_loader": {"class": "QlibDataLoader", "kwargs": {"config": fields}},
            "infer_processors": [
                {"class": "RobustZScoreNorm", "kwargs": {"fields_group": "feature", **FIT}},
                {"class": "Fillna", "kwargs": {"fields_group": "feature"}},
            ],
            "learn_processors": ["DropnaLabel", {"class": "CSZScoreNorm", "kwargs": {"fields_group": "label"}}],
        },
    }
    return {
        "class": "TSDatasetH" if steps else "DatasetH",
        "module_path": "qlib.data.dataset",
        "kwargs": {"handler": handler, "segments": SEGMENTS, **({"step_len": steps} if steps else {})},
    }


def records_config():
    strategy = {
        "class": "TopkDropoutStrategy",
        "module_path": "qlib.contrib.strategy",
        "kwargs": {"signal": "<PRED>", "topk": 3, "n_drop": 3},
    }
    backtest = {
        "start_time": day(200),
        "end_time": day(255),
        "account": 1_000_000,
        "benchmark": BENCHMARK,
        "exchange_kwargs": {"deal_price": "close", "limit_threshold": 0.095},
    }
    arguments = {
        "SignalRecord": {"model": "<MODEL>", "dataset": "<DATASET>"},
        "SigAnaRecord": {"ana_long_short": True},
        "PortAnaRecord": {"config": {"strategy": strategy, "backtest": backtest}},
    }
    return [
        {"class": name, "module_path": "qlib.workflow.record_temp", "kwargs": kwargs}
        for name, kwargs in arguments.items()
    ]
