from compatshim import Gate, Library, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import NUMPY

from ... import QLIB

PATCH = Patch(
    summary="The report that counts infinite features, FeaInfAna, crashes.",
    cause="It uses np.int, which NumPy 1.24 removed.",
    change="Gives that name to the module of the feature reports.",
    workaround="Delete your own assignments to NumPy, such as np.int = int. If they stay, they do no harm.",
    targets=["qlib.contrib.report.data.ana"],
    symbols=["qlib.contrib.report.data.ana.np"],
    calls=["FeaInfAna"],
    gates=[Gate(QLIB), Gate(NUMPY, since="1.24"), Gate(Library("seaborn"))],
    symptoms=[Symptom(r"module 'numpy' has no attribute 'int'", frames=["qlib/contrib/report/"])],
    reproducer=Reproducer(may_skip=["seaborn is not installed"]),
    kind="crash",
    for_dependencies=True,
)
