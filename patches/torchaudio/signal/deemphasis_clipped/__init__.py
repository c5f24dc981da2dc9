from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="deemphasis clips its output to [-1, 1], though it raises low frequencies 33 times.",
    cause=(
        "It leaves lfilter's clamp on. Its documentation gives a formula without one, and calls it the inverse of "
        "preemphasis."
    ),
    change="Doesn't clip.",
    workaround="If you relied on the range, clamp the result yourself.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional.deemphasis"],
    calls=["deemphasis", "Deemphasis"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"a peak of 3 comes back as"]),
    kind="silent",
)
