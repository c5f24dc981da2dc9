"""Reconcile a float32 forecast that adds up already, and so must stay as it is."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import MinTReconciliator


def tree(values: object) -> TimeSeries:
    hierarchy = {"a": ["total"], "b": ["total"]}
    return TimeSeries.from_values(np.array(values, np.float32), columns=["total", "a", "b"], hierarchy=hierarchy)


residuals = tree(np.random.RandomState(0).randn(20, 3))
found = MinTReconciliator("mint_cov").fit(residuals).transform(tree([[3, 1, 2]]))
require(found.dtype == np.float32, f"the reconciled series is {found.dtype}")
require(np.allclose(found.values(), [[3, 1, 2]], atol=1e-4), f"the forecast became {found.values()}")
