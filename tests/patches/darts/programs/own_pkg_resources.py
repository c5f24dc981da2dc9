"""Stubs pkg_resources itself, and has its own alias for scikit-learn.

Patches: darts.pkg_resources darts.sklearn_imports darts.tbats_checks
Also on: old-on-numpy1
Needs: darts==0.27.1 setuptools>=82
Launcher: python
"""

import sys
import types

from observed import report

declared = []
sys.modules["pkg_resources"] = types.SimpleNamespace(declare_namespace=declared.append)


def main():
    import numpy as np
    from sklearn.utils import validation

    check = validation.check_array
    validation._check_fit_params = validation._check_method_params
    validation.check_array = lambda *args, force_all_finite=True, **kwargs: check(*args, **kwargs)
    from darts import TimeSeries, models

    plain = {"use_box_cox": False, "use_trend": False, "use_damped_trend": False, "use_arma_errors": False}
    report(models.BATS(n_jobs=1, **plain).fit(TimeSeries.from_values(np.sin(np.arange(12)))).predict(2))
    report(declared, hasattr(models, "TFTModel"), hasattr(validation, "_check_fit_params"))


main()
