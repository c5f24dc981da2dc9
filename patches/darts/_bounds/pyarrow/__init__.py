from compatshim import AllOf, AnyOf, Bound, Gate, Library, Symptom
from compatshim.kit.dependencies import NUMPY

from ... import DARTS

BOUND = Bound(
    summary="darts silently loses Croston and its other StatsForecast models.",
    cause="pyarrow 26 refuses NumPy 1, and does not declare it. darts 0.30 to 0.34 need NumPy 1.",
    requirement="pyarrow<26",
    gates=[
        Gate(DARTS),
        AnyOf(
            Gate(NUMPY, fixed="2.0"),
            AllOf(Gate(DARTS, since="0.30", fixed="0.35"), Gate(NUMPY, fixed="2.0", or_absent=True)),
        ),
    ],
    symptoms=[
        Symptom(r"pyarrow requires NumPy 2\.0 or newer"),
        Symptom(r"The `StatsForecast` module could not be imported"),  # darts swallows the first
    ],
    through=[Library("statsforecast")],
)
