from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import LIGHTNING

from ... import BACKPORTS

PATCH = Patch(
    summary="load_from_checkpoint ends in KeyError: 'weights_only' with Lightning before 2.6.",
    cause="It removes that argument for older Lightning, whether it was given or not.",
    change="Supplies the argument for it to remove. What may be loaded does not change.",
    workaround="Delete weights_only=False. If it stays, it does no harm.",
    targets=["pytorch_forecasting.models.base._base_model"],
    symbols=["BaseModel.load_from_checkpoint"],
    calls=["BaseModel.load_from_checkpoint"],
    gates=[Gate(BACKPORTS, since="1.6", fixed="1.6.1"), Gate(LIGHTNING, fixed="2.6")],
    symptoms=[Symptom(r"KeyError: 'weights_only'", frames=["pytorch_forecasting/models/base/"])],
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/2027"],
    kind="crash",
    for_dependencies=True,
)
