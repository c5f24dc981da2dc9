from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TiDEModel with several targets never learns: no weight changes in training.",
    cause="It detaches its output from the network before the loss.",
    change="Keeps the output attached.",
    workaround="Retrain: such a model still has its first, random weights. One model for each target may stay.",
    targets=["pytorch_forecasting.models.tide._tide"],
    symbols=["TiDEModel.forward"],
    calls=["TiDEModel.forward", "Trainer.fit"],
    gates=[Gate(BACKPORTS, since="1.3")],
    reproducer=Reproducer(fails_with=[r"no weight has a gradient"]),
    kind="silent",
)
