"""Read one day's scores from a file."""

from pathlib import Path

from compatshim.kit.repro import require
import pandas as pd
from qlib.contrib.online.online_model import ScoreFileModel

Path("scores.csv").write_text("instrument,datetime,score\nA,2022-01-03,1\nA,2022-01-04,2\nB,2022-01-04,3\n")
scores = ScoreFileModel("scores.csv").get_data_with_date(pd.Timestamp("2022-01-04")).to_dict()
require(scores == {"A": 2, "B": 3}, f"the scores are {scores}")
