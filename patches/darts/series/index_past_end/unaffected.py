"""Generates every second point up to an end that lies on a step, or back from any end."""

from darts.utils.timeseries_generation import linear_timeseries
from observed import report

report(linear_timeseries(start=0, end=6, freq=2), linear_timeseries(start=None, end=5, length=3, freq=2))
