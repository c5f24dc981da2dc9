from compatshim import Gate, Patch, Reproducer

from ... import QLIB

PATCH = Patch(
    summary="GeneralPTNN silently ignores its sample weights, or learns nothing, depending on its output's shape.",
    cause=(
        "Predictions, labels and weights differ in shape, so its loss compares every row with every other. "
        "In 0.9.7 an output of shape (N,) learns nothing, and (N, 1) learns but ignores the weights. "
        "In 0.9.6 (N, 1) learns nothing, and (N,) is right."
    ),
    change=(
        "Takes the weighted squared error row by row. Where Qlib's loss is right already, as with one weight for each "
        "of several outputs, it stays the same. If a subclass passes mse a vector that could be for the rows or for "
        "the outputs, and has passed one for the rows before, it raises an error."
    ),
    workaround=(
        "Delete the reshaping in your network's forward, or your own mse or loss_fn. If they stay, shapes that "
        "already line up give the same loss."
    ),
    targets=["qlib.contrib.model.pytorch_general_nn"],
    symbols=["GeneralPTNN.loss_fn", "GeneralPTNN.mse"],
    calls=["GeneralPTNN.fit", "GeneralPTNN.loss_fn"],
    gates=[Gate(QLIB, since="0.9.5.99")],
    reproducer=Reproducer(fails_with=[r"GeneralPTNN's loss is [\d.]+, not [\d.]+"]),
    upstream=["https://github.com/microsoft/qlib/pull/1928"],
    kind="silent",
)
