from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "Where two scores tie, as in rounded or 16-bit emissions, forced_align's path is not the best, and may not "
        "spell the targets."
    ),
    cause=(
        "If the ways into a token from the blank and from the token before it tie, it takes neither, however good "
        "they are."
    ),
    change=(
        "Aligns again in float64 with the ties broken, and takes that path if it is better by more than rounding. So "
        "it aligns twice."
    ),
    workaround="Noise that you add to break ties may stay.",
    targets=["torchaudio.functional._alignment"],
    symbols=["torch.ops.torchaudio.forced_align"],
    calls=["forced_align"],
    gates=[Gate(TORCHAUDIO, since="2.1")],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"],
        fails_with=[r"is not the best"],
        may_skip=["has no forced_align", "does not load here"],
    ),
    kind="silent",
)
