"""Name the columns of a table that has lags of a covariate only."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.utils.data.tabularization import create_lagged_component_names

sales, price = (TimeSeries.from_values(np.arange(5.0), columns=[name]) for name in ("sales", "price"))
columns, labels = create_lagged_component_names(sales, price, lags_past_covariates=[-1], output_chunk_length=2)
steps = [label.replace("lag", "hrz") for label in labels]  # darts 0.27 says "lag"
require(steps == ["sales_target_hrz0", "sales_target_hrz1"], f"the labels are named {labels}")
require(columns == ["price_pastcov_lag-1", *labels], f"the columns are named {columns}")
