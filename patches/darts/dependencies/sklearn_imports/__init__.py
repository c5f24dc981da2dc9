from compatshim import Gate, Patch, Reproducer, Symptom, Target
from compatshim.kit.dependencies import SCIKIT_LEARN

from ... import DARTS

PATCH = Patch(
    summary="darts.models can't be imported: cannot import name '_check_fit_params'.",
    cause="scikit-learn 1.4 renamed that private function.",
    change="Lends the old name to scikit-learn while one module of darts is imported, and takes it back.",
    workaround="Delete the pin on scikit-learn, or your own alias of the function. If it stays, it is used.",
    targets=[Target("darts.utils.multioutput", before_import=True)],
    symbols=["sklearn.utils.validation._check_fit_params"],
    calls=["import darts.models"],
    gates=[Gate(DARTS, fixed="0.27.2"), Gate(SCIKIT_LEARN, since="1.4")],
    symptoms=[Symptom(r"cannot import name '_check_fit_params' from 'sklearn", frames=["darts/"])],
    reproducer=Reproducer(needed_by_all=True),
    upstream=["https://github.com/unit8co/darts/pull/2170"],
    kind="crash",
    for_dependencies=True,
)
