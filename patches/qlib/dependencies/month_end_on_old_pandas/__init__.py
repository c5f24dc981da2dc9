from compatshim import Gate, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import PANDAS

from ... import BACKPORTS

PATCH = Patch(
    summary="Before pandas 2.2, datetime_groupby_apply fails, and with it ProcessInf and the default Alpha360.",
    cause='It splits its frame by the frequency "ME", which those releases spell "M".',
    change="Uses that spelling.",
    workaround='resample_rule="M" may stay.',
    targets=["qlib.utils.paral"],
    symbols=["qlib.utils.paral.datetime_groupby_apply"],
    calls=["datetime_groupby_apply", "ProcessInf.__call__", "Alpha360"],
    gates=[Gate(BACKPORTS, since="0.9.7"), Gate(PANDAS, fixed="2.2")],
    symptoms=[Symptom(r"Invalid frequency: ME\b", frames=["qlib/utils/paral.py"])],
    reproducer=Reproducer(needs=["qlib.pandas3"]),
    kind="crash",
    for_dependencies=True,
)
