"""Make a dataset, lags and a seasonality from monthly, quarterly and hourly data."""

from compatshim.kit.repro import require
import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from gluonts.time_feature import get_lags_for_frequency, get_seasonality

for step, season in ((pd.offsets.MonthEnd(), 12), (pd.offsets.QuarterEnd(), 4), (pd.offsets.Hour(), 24)):
    dataset = PandasDataset(pd.DataFrame({"target": range(9)}, pd.date_range("2020-01-01", periods=9, freq=step)))
    (entry,) = dataset
    require(2 * season in get_lags_for_frequency(dataset.freq), f"the lags of {step} miss its season")
    require(get_seasonality(entry["start"].freqstr) == season, f"the seasonality of {step} is wrong")
