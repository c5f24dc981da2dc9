from compatshim import Gate, Library, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import SCIKIT_LEARN

from ... import DARTS

PATCH = Patch(
    summary='BATS and TBATS refuse every series: "seasonal_periods definition is invalid", or "y series is invalid".',
    cause="The tbats release that goes with NumPy 1 passes force_all_finite, which scikit-learn 1.8 no longer takes.",
    change="Passes it under its new name, in tbats alone.",
    workaround="Delete the pin on scikit-learn, or your wrapper of check_array. If it stays, it does no harm.",
    targets=["tbats.abstract.Estimator", "tbats.abstract.Model", "tbats.transformation.BoxCox"],
    symbols=[
        "tbats.abstract.Estimator.check_array",
        "tbats.abstract.Model.check_array",
        "tbats.transformation.BoxCox.check_array",
    ],
    calls=["BATS", "BATS.fit", "TBATS", "TBATS.fit"],
    gates=[Gate(DARTS, fixed="0.35"), Gate(Library("tbats"), fixed="1.2"), Gate(SCIKIT_LEARN, since="1.8")],
    symptoms=[
        Symptom(r"unexpected keyword argument 'force_all_finite'", frames=["tbats/"]),
    ],
    reproducer=Reproducer(may_skip=["has no BATS", "tbats is not installed"]),
    kind="crash",
    for_dependencies=True,
)
