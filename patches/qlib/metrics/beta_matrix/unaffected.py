"""Passes several strategies as rows, and reads the matrix itself."""

import numpy as np
from observed import report
from qlib.contrib.evaluate_portfolio import get_beta

benchmark = np.array([0.01, -0.02, 0.03, 0.0])
report(get_beta(np.stack([2 * benchmark, -benchmark]), benchmark))
