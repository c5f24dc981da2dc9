from compatshim import Gate, Patch, Reproducer, Target

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "Scripted or traced, lfilter and the biquads pass no gradient, so what comes before them is not trained "
        "through them. Nor does a scripted rnnt_loss."
    ),
    cause="They then call operators that have no derivative. Their documentation lists both autograd and TorchScript.",
    change="Gives the same output its gradient.",
    workaround="Script or trace again what you saved with the bug. Training in Python may stay.",
    targets=["torchaudio.functional.filtering", Target("torchaudio.functional.functional", "mend_loss")],
    symbols=["torchaudio.functional.filtering._lfilter", "RnntLoss.ts_apply"],
    calls=["lfilter", "filtfilt", "biquad", "deemphasis", "Deemphasis", "rnnt_loss", "RNNTLoss"],
    gates=[Gate(TORCHAUDIO, since="2.11")],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"],
        fails_with=[r"the gradient is not Python's"],
        may_skip=["does not load here", "no TorchScript"],
    ),
    kind="silent",
    cannot_tell="Whether the scripted or traced code will be trained is not known.",
)
