from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="LGBModel.finetune always crashes.",
    cause="It takes the list of named datasets that fit uses for a pair of frames.",
    change="Hands it the training set in the form that it expects.",
    workaround="Delete your own finetune. If it stays, it is used.",
    targets=["qlib.contrib.model.gbdt"],
    symbols=["LGBModel.finetune"],
    calls=["LGBModel.finetune"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"'tuple' object has no attribute 'empty'|not enough values to unpack \(expected 2, got 1\)",
            frames=["qlib/contrib/model/gbdt.py"],
        )
    ],
    reproducer=Reproducer(needs=["qlib.mlflow_file_store"]),
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/2049"],
)
