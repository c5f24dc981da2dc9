"""Supplies the missing module itself before it imports ScoreFileModel.

Needs: pandas<3
"""

import sys
from importlib import import_module
from pathlib import Path

import pandas as pd
from observed import report

sys.modules["qlib.contrib.model.base"] = import_module("qlib.model.base")
Path("scores.csv").write_text("instrument,datetime,score\nA,2020-01-01,1\n")
model = import_module("qlib.contrib.online.online_model").ScoreFileModel("scores.csv")
report(model.get_data_with_date(pd.Timestamp("2020-01-01")), "qlib.contrib.model.base" in sys.modules)
