from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="rnnt_loss can't be scripted, and a scripted RNNTLoss can't be saved.",
    cause=(
        "In 2.8 and 2.9 a wrapper that warns hides the function's globals. In 2.9 and 2.10 its gradient is a Python "
        "class."
    ),
    change="Has TorchScript compile the function itself, and call the operator. The gradient stays the same.",
    workaround="Leaving the loss out of what you script may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=["RnntLoss.apply", "_rnnt_loss.__prepare_scriptable__"],
    calls=["rnnt_loss", "RNNTLoss"],
    gates=[Gate(TORCHAUDIO, since="2.8", fixed="2.11")],
    symptoms=[Symptom(r"undefined value RnntLoss|Could not export Python function call 'RnntLoss'")],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"],
        fails_with=["undefined value torch:"],
        may_skip=["does not load here", "no TorchScript"],
    ),
    kind="crash",
    cannot_tell="Whether a scripted RNNTLoss will be saved is not known.",
)
