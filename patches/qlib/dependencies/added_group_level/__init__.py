from compatshim import Gate, Patch, Reproducer, Target
from compatshim.kit.dependencies import PANDAS

from ... import BACKPORTS

PATCH = Patch(
    summary="With pandas 2, datetime_groupby_apply and resam_ts_data repeat an index level in a function's result.",
    cause="groupby(...).apply now puts the group's key in front, also where the result is indexed like its input.",
    change=(
        "Groups with group_keys=False, as 0.9.7 does, so a function that returns rows keeps its own index and gets no "
        "key. It is opt-in, because a script that works today may drop or use the added level."
    ),
    workaround="Delete your own droplevel after these calls. If it stays, it drops a level that you need.",
    targets=[Target("qlib.utils.paral", "mend_paral"), Target("qlib.utils.resam", "mend_resam")],
    symbols=["qlib.utils.paral.datetime_groupby_apply", "qlib.utils.resam.resam_ts_data"],
    calls=["datetime_groupby_apply", "resam_ts_data"],
    gates=[Gate(BACKPORTS, fixed="0.9.7"), Gate(PANDAS, since="2.0")],
    upstream=["https://github.com/microsoft/qlib/pull/1917"],
    reproducer=Reproducer(needs=["qlib.pandas3"], fails_with=["has the levels"]),
    kind="quirk",
    default=False,
)
