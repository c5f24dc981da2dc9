"""Train, and forecast."""

from compatshim.kit.repro import require
from compatshim.patches.gluonts._toy import DATA, estimator

require(len(list(estimator().train(DATA).predict(DATA))) == len(DATA), "forecasts are missing")
