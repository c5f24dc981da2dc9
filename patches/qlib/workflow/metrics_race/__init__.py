from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import QLIB

PATCH = Patch(
    summary='Now and then, qrun dies after training with "Metric ... is malformed. No data found".',
    cause="One thread creates a metric's file while another reads the run, as newer mlflow does to list artifacts.",
    change=(
        "With a file store, a recorder or an experiment lets queued writes finish before it reads. If they stall for "
        "10 s, a read that would miss one raises TimeoutError."
    ),
    workaround=(
        "Delete the sleep or the retry between logging metrics and reading the run. If it stays it only costs time."
    ),
    targets=["qlib.workflow.recorder", Target("qlib.workflow.exp", "mend_experiment")],
    symbols=[
        "MLflowExperiment._get_recorder",
        "MLflowExperiment.list_recorders",
        "MLflowExperiment.search_records",
        "MLflowRecorder.download_artifact",
        "MLflowRecorder.list_artifacts",
        "MLflowRecorder.list_metrics",
        "MLflowRecorder.list_params",
        "MLflowRecorder.list_tags",
        "MLflowRecorder.load_object",
        "MLflowRecorder.log_artifact",
        "MLflowRecorder.log_metrics",
        "MLflowRecorder.log_params",
        "MLflowRecorder.save_objects",
        "MLflowRecorder.set_tags",
    ],
    calls=[
        "R.save_objects",
        "R.load_object",
        "MLflowRecorder.list_artifacts",
        "MLflowRecorder.list_metrics",
        "R.search_records",
    ],
    gates=[Gate(QLIB)],
    symptoms=[Symptom(r"Metric '.*' is malformed\. No data found", frames=["qlib/workflow/"])],
    reproducer=Reproducer(needs=["qlib.mlflow_file_store"]),
    kind="crash",
    cannot_tell="Whether a read meets a write that is still queued depends on the timing of two threads.",
)
