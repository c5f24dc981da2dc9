from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import NUMPY

from ... import GLUONTS

PATCH = Patch(
    summary="With NumPy 2.4, the intersection of two ranges of periods in gluonts.zebras crashes.",
    cause="It uses np.in1d, which NumPy 2.4 removed.",
    change="Gives that name to the module of periods.",
    workaround="Delete your own assignments to NumPy, such as np.in1d = np.isin. If they stay, they do no harm.",
    targets=["gluonts.zebras._period"],
    symbols=["gluonts.zebras._period.np"],
    calls=["Periods.intersection"],
    gates=[Gate(GLUONTS), Gate(NUMPY, since="2.4")],
    symptoms=[Symptom(r"module 'numpy' has no attribute 'in1d'", frames=["gluonts/zebras/"])],
    kind="crash",
    for_dependencies=True,
)
