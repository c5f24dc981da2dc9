"""Read the same dicts as weekly data, and then as daily data."""

from compatshim.kit.repro import require
from gluonts.dataset.common import ListDataset

data = [{"start": "2021-01-05", "target": [1, 2, 3]}]
weekly, daily = ListDataset(data, "W"), ListDataset(data, "D")
starts = [str(each[0]["start"]) for each in (weekly, daily)]
require(starts == ["2021-01-04/2021-01-10", "2021-01-05"], f"the datasets start at {starts}")
