"""Start two series at one instant, which is evening in one zone and the next morning in the other."""

from datetime import timedelta, timezone

from compatshim.kit.repro import require
import pandas as pd
from gluonts.dataset.common import ListDataset

evening = pd.Timestamp("2021-01-01 20:00", tz="UTC")
starts = [evening, evening.tz_convert(timezone(timedelta(hours=9)))]
days = [str(entry["start"]) for entry in ListDataset([{"start": each, "target": [1]} for each in starts], "D")]
require(days == ["2021-01-01", "2021-01-02"], f"the series start on {days}")
