from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import MLFLOW

from ... import QLIB

PATCH = Patch(
    summary="Recording an experiment fails, because mlflow refuses Qlib's default store, ./mlruns.",
    cause="mlflow's file store is in maintenance mode, and now has to be asked for.",
    change="Allows the file store in a process that uses Qlib's workflow, unless you set MLFLOW_ALLOW_FILE_STORE.",
    workaround=(
        "Delete MLFLOW_ALLOW_FILE_STORE=true from your script, but keep it for mlflow ui. Your own value wins if it "
        "stays."
    ),
    targets=["qlib.workflow.recorder"],
    symbols=["_BooleanEnvironmentVariable.get"],
    calls=["R.start", "R.get_exp", "R.get_recorder"],
    gates=[Gate(QLIB), Gate(MLFLOW, since="3.13")],
    symptoms=[Symptom(r"The filesystem (tracking|model registry) backend .* is in maintenance mode", frames=["qlib/"])],
    kind="crash",
    for_dependencies=True,
)
