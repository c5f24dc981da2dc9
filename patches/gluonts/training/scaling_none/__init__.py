from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="The DLinear, LagTST, PatchTST and TiDE estimators accept scaling=None, and then fail to train.",
    cause="Their networks validate scaling as a string.",
    change='Builds the network with scaling="none", which turns scaling off in every release.',
    workaround='Nothing. scaling="none" does no harm.',
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "DLinearEstimator.create_lightning_module",
        "LagTSTEstimator.create_lightning_module",
        "PatchTSTEstimator.create_lightning_module",
        "PyTorchLightningEstimator.__init_subclass__",
        "TiDEEstimator.create_lightning_module",
    ],
    calls=["DLinearEstimator.train", "LagTSTEstimator.train", "PatchTSTEstimator.train", "TiDEEstimator.train"],
    gates=[Gate(BACKPORTS, fixed="0.16.1")],
    symptoms=[
        Symptom(r"1 validation error for (DLinear|LagTST|PatchTST|TiDE)ModelModel", frames=["gluonts/torch/model/"])
    ],
    upstream=["https://github.com/awslabs/gluonts/pull/3251"],
    kind="crash",
)
