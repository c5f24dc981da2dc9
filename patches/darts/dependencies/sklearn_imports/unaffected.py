"""Gives scikit-learn the old name itself.

Needs: darts<0.27.2 scikit-learn>=1.4
Also on: old-on-numpy1
"""

import importlib

from observed import report
from sklearn.utils import validation

validation._check_fit_params = validation._check_method_params
multioutput = importlib.reload(importlib.import_module("darts.utils.multioutput"))  # it may be imported already
report(multioutput._check_fit_params is validation._check_fit_params)
