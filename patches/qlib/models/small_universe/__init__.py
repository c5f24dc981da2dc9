from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With fewer than 50 stocks a day, DNNModelPytorch.fit and ICLoss open a debugger, or fail to import ipdb."
    ),
    cause="ICLoss skips such days, and has a forgotten breakpoint for when none is left.",
    change=(
        "ICLoss raises its own ValueError, on which MetaModelDS skips the task. DNNModelPytorch only logs this "
        "metric, so it warns, logs NaN and trains on."
    ),
    workaround="Delete your own get_metric, or your stand-in for ipdb. Your get_metric is used if it stays.",
    targets=[
        Target("qlib.contrib.meta.data_selection.utils", "mend_loss"),
        Target("qlib.contrib.model.pytorch_nn", "mend_model"),
    ],
    symbols=["DNNModelPytorch.get_metric", "qlib.contrib.meta.data_selection.utils.__import__"],
    calls=["DNNModelPytorch.fit", "ICLoss.forward", "MetaModelDS.fit"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"No module named 'ipdb'", frames=["qlib/contrib/meta/data_selection/utils.py"])],
    reproducer=Reproducer(needs=["qlib.dnn_scheduler", "qlib.mlflow_file_store"], may_skip=["ipdb is installed"]),
    kind="crash",
)
