from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="On the CPU, no gradient passes through overdrive, so what comes before it is not trained through it.",
    cause="Its native loop has no derivative. Its documentation lists autograd, and its loop for GPUs has one.",
    change="Gives the same output its gradient.",
    workaround="If you relied on the gradient stopping there, detach the input.",
    targets=["torchaudio.functional.filtering"],
    symbols=["torchaudio.functional.filtering._overdrive_core_loop_cpu"],
    calls=["overdrive"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"],
        fails_with=[r"the gradient is not that"],
        may_skip=["does not load here"],
    ),
    kind="silent",
)
