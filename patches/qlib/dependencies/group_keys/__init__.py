from compatshim import Gate, Patch, Reproducer, Symptom, Target
from compatshim.kit.dependencies import PANDAS

from ... import QLIB

PATCH = Patch(
    summary="With pandas 2, ProcessInf, AverageEnsemble and rank_label_graph double the datetime level, and fail.",
    cause="groupby(...).apply now puts the group's key in front, also where the result is indexed like its input.",
    change="Takes that added level off again.",
    workaround="Delete your own droplevel after these calls, unless it first checks that the level is there twice.",
    targets=[
        Target("qlib.contrib.report.analysis_position.parse_position", "mend_label_rank"),
        Target("qlib.data.dataset.processor", "mend_process_inf"),
        Target("qlib.model.ens.ensemble", "mend_ensemble"),
    ],
    symbols=[
        "AverageEnsemble.__call__",
        "ProcessInf.__call__",
        "qlib.contrib.report.analysis_position.parse_position._calculate_label_rank",
    ],
    calls=["ProcessInf.__call__", "AverageEnsemble.__call__", "rank_label_graph"],
    gates=[Gate(QLIB, fixed="0.9.7"), Gate(PANDAS, since="2.0")],
    symptoms=[Symptom(r"The name datetime occurs multiple times, use a level number")],
    upstream=[
        "https://github.com/microsoft/qlib/issues/1893",
        "https://github.com/microsoft/qlib/pull/1913",
        "https://github.com/microsoft/qlib/pull/1917",
    ],
    reproducer=Reproducer(needs=["qlib.pandas3", "qlib.joblib_workers"]),
    kind="crash",
    for_dependencies=True,
)
