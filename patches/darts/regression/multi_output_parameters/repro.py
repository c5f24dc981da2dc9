"""Clone and print the wrapper that darts puts around an estimator with one output."""

from compatshim.kit.repro import require
from darts.utils.multioutput import MultiOutputRegressor
from sklearn.base import clone
from sklearn.linear_model import Ridge

copy = clone(MultiOutputRegressor(Ridge(alpha=3)))
require(copy.estimator.alpha == 3, "the clone has other parameters")
require("Ridge(alpha=3)" in repr(copy), "the estimator is not shown")
