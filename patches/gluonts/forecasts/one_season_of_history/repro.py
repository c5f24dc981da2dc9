"""Scale by twelve months of history that rise by 1."""

from compatshim.kit.repro import require
import numpy as np
from gluonts.ev.ts_stats import seasonal_error

error = seasonal_error(np.arange(12.0), seasonality=12)
require(error == 1, f"the seasonal error is {error}")
