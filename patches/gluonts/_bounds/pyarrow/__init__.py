from compatshim import AllOf, AnyOf, Bound, Gate, Symptom
from compatshim.kit.dependencies import NUMPY

from ... import GLUONTS

BOUND = Bound(
    summary="GluonTS can't read or write Arrow and Parquet datasets.",
    cause="pyarrow 26 refuses NumPy 1, and does not declare it. GluonTS before 0.16 needs NumPy 1.",
    requirement="pyarrow<26",
    gates=[
        Gate(GLUONTS),
        AnyOf(Gate(NUMPY, fixed="2.0"), AllOf(Gate(GLUONTS, fixed="0.16"), Gate(NUMPY, fixed="2.0", or_absent=True))),
    ],
    symptoms=[Symptom(r"pyarrow requires NumPy 2\.0 or newer")],
)
