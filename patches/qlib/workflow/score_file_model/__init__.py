from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="ScoreFileModel's module, qlib.contrib.online.online_model, can't be imported.",
    cause=(
        "It looks for Model in qlib.contrib.model.base, which does not exist, and uses an option that pandas 3 removed."
    ),
    change=(
        "Gives it qlib.model.base under that name while it is imported, and leaves the option out where pandas lacks "
        "it."
    ),
    workaround="Delete your own entry in sys.modules. If it stays, it is used.",
    targets=[
        Target("qlib.contrib.online.online_model", "lend_base", before_import=True),
        Target("qlib.contrib.online.online_model", "mend_reading"),
    ],
    symbols=["qlib.contrib.online.online_model.pd"],
    calls=["import qlib.contrib.online.online_model", "ScoreFileModel"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"No module named 'qlib\.contrib\.model\.base'", frames=["qlib/contrib/online/"])],
    kind="crash",
)
