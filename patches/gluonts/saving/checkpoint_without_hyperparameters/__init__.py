from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="load_from_checkpoint on GluonTS's Lightning modules fails, unless you pass model_kwargs by hand.",
    cause="0.17 stopped saving the modules' arguments, so that its checkpoints load with weights_only=True.",
    change=(
        "Saves them as plain data, which loads in that way too, and uses them when model_kwargs is not given. The "
        "only objects that are built from them are distribution outputs whose classes are imported already. A "
        "checkpoint without them gets an error that says what to do."
    ),
    workaround="model_kwargs that you pass may stay.",
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "_CheckpointConnector.dump_checkpoint",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "lightning.pytorch.core.saving.pl_load",
    ],
    calls=["DeepARLightningModule.load_from_checkpoint"],
    gates=[Gate(BACKPORTS, since="0.17")],
    symptoms=[Symptom(r"1 validation error for \w+LightningModuleModel")],
    kind="crash",
)
