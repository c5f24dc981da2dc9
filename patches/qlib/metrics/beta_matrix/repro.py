"""Take the beta of twice the benchmark's returns."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.contrib.evaluate_portfolio import get_beta

benchmark = pd.Series([0.01, -0.02, 0.03, 0.0])
beta = get_beta(2 * benchmark, benchmark)
require(np.ndim(beta) == 0 and np.isclose(beta, 2), f"the beta is {np.asarray(beta).tolist()}")
