"""Normalise features and fill their gaps, as the usual configs do."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.data.dataset.processor import Fillna, RobustZScoreNorm

index = pd.MultiIndex.from_product([pd.date_range("2020-01-01", periods=4), ["A"]], names=["datetime", "instrument"])
columns = pd.MultiIndex.from_tuples([("feature", "x"), ("label", "y")])
frame = pd.DataFrame(np.array([[1, 1], [2, np.nan], [np.nan, 3], [4, 4]], "float32"), index, columns)
normaliser = RobustZScoreNorm("2020-01-01", "2020-01-04", "feature")
normaliser.fit(frame)
features, labels = Fillna("feature")(normaliser(frame)).isna().sum()
require(features == 0, f"Fillna left {features} NaN in the features")
require(labels == 1, "the labels changed")
