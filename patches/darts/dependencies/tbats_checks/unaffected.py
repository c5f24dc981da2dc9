"""Takes the old argument out of tbats' calls itself.

Needs: tbats<1.2
Also on: old-on-numpy1
"""

from importlib import import_module

import numpy as np
from observed import report
from tbats import BATS


def without_old_argument(check):
    return lambda *args, force_all_finite=True, **kwargs: check(*args, **kwargs)


for name in ("abstract.Estimator", "abstract.Model", "transformation.BoxCox"):
    module = import_module(f"tbats.{name}")
    module.check_array = without_old_argument(module.check_array)

plain = {"use_box_cox": False, "use_trend": False, "use_damped_trend": False, "use_arma_errors": False}
report(BATS(n_jobs=1, **plain).fit(np.sin(np.arange(12))).forecast(2))
