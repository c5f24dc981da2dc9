"""Starts series at the same local time in two zones, and at one instant that is the same day in both."""

from datetime import datetime, timedelta, timezone

from gluonts.dataset.common import ListDataset
from observed import report

east, noon = timezone(timedelta(hours=9)), datetime(2021, 1, 1, 12, tzinfo=timezone.utc)
starts = [noon, noon.replace(tzinfo=east), noon.astimezone(east), noon.replace(tzinfo=None), "2021-01-01"]
report(ListDataset([{"start": each, "target": [1]} for each in starts], "D"))
