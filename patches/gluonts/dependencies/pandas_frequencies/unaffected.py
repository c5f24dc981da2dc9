"""Derives lags, features and the seasonality of daily and weekly data."""

from gluonts import time_feature
from observed import report

for freq in ("D", "2D", "W"):
    features = [feature.__name__ for feature in time_feature.time_features_from_frequency_str(freq)]
    report(time_feature.get_lags_for_frequency(freq), time_feature.get_seasonality(freq), features)
