from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="A traced Resample cuts longer input to the length of the example.",
    cause="It computes the length in Python, so the trace holds it as a constant.",
    change="Computes the length with traced operations.",
    workaround="Scripting it instead may stay. Trace again what you traced with the bug.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional._apply_sinc_resample_kernel"],
    calls=["resample", "Resample", "speed", "Speed", "SpeedPerturbation", "pitch_shift", "PitchShift"],
    gates=[Gate(TORCHAUDIO, fixed="2.1")],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"], fails_with=[r"50 samples became"], may_skip=["no TorchScript"]
    ),
    kind="silent",
    cannot_tell="Whether the trace will be given another length is not known.",
)
