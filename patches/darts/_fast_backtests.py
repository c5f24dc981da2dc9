"""The two functions that make all historical forecasts of a fitted regression model in one batch.

darts passes every argument to them by name.
"""

LAST_POINTS = "_optimized_historical_forecasts_last_points_only"
ALL_POINTS = "_optimized_historical_forecasts_all_points"
