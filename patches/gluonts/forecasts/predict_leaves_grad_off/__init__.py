from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="Reading two predict iterators side by side leaves autograd off for the rest of the script.",
    cause=(
        "Each turns it off until it ends, and then restores what it found. The second found it off. Read one after "
        "the other, they leave it on."
    ),
    change=(
        "An iterator no longer turns autograd off again once it is back on. It is still off while an iterator is half "
        "read, because a loop over forecasts may rely on that."
    ),
    workaround="Making a list of each may stay, and so may torch.set_grad_enabled(True).",
    targets=["gluonts.torch.model.predictor"],
    symbols=["PyTorchPredictor.predict"],
    calls=["PyTorchPredictor.predict", "make_evaluation_predictions"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["autograd is still off"]),
    kind="silent",
)
