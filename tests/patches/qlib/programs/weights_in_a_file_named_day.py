"""Puts the benchmark's weights where brinson_pa looks for them, and supplies the module that ScoreFileModel lacks.

Patches: qlib.brinson_weights qlib.score_file_model
Needs: pandas<3
"""

import sys
from importlib import import_module
from pathlib import Path

import pandas as pd
from observed import report
from qlib.backtest.profit_attribution import brinson_pa
from qlib.config import C
from qlib_setup import start
from support.market import BENCHMARK, DAYS, STOCKS, write_market

start(provider=write_market(Path("market"), STOCKS[:2]))
C["joblib_backend"] = "threading"
weights = pd.DataFrame([(stock, date, BENCHMARK, 50) for date in DAYS[:3] for stock in STOCKS[:2]])
weights.to_csv("day", header=["code", "date", "index", "weight"])
positions = {date: {STOCKS[0]: {"amount": 1, "price": 10}} for date in DAYS[:3]}
report(brinson_pa(positions, BENCHMARK, "industry", "category", None, "close", "day")[0])

sys.modules["qlib.contrib.model.base"] = import_module("qlib.model.base")
Path("scores.csv").write_text("instrument,datetime,score\nA,2020-01-01,1\n")
model = import_module("qlib.contrib.online.online_model").ScoreFileModel("scores.csv")
report(model.get_data_with_date(DAYS[0]), "qlib.contrib.model.base" in sys.modules)
