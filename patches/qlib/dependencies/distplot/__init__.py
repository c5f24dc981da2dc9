from compatshim import Gate, Library, Patch, Reproducer, Symptom, Target

from ... import QLIB

PATCH = Patch(
    summary="With plotly 7, no report can be imported: cannot import name 'create_distplot'.",
    cause="plotly removed that function, and Qlib's module of graphs imports it at its top.",
    change="Gives that module a function of its own, which draws the same histogram and density curve.",
    workaround="Delete the pin plotly<7, or your own create_distplot. If it stays, it is used.",
    targets=[Target("qlib.contrib.report.graph", before_import=True)],
    symbols=["plotly.figure_factory.create_distplot"],
    calls=[
        "import qlib.contrib.report.graph",
        "import qlib.contrib.report.analysis_model",
        "import qlib.contrib.report.analysis_position",
    ],
    gates=[Gate(QLIB), Gate(Library("plotly"), since="7.0")],
    symptoms=[Symptom(r"cannot import name 'create_distplot' from 'plotly", frames=["qlib/"])],
    reproducer=Reproducer(needed_by_all=True),
    kind="crash",
    for_dependencies=True,
)
