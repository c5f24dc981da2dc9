from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="The loudness of silence, or of any signal below the gate of -70 LKFS, is NaN.",
    cause="No block passes the gate, and it takes the mean of none.",
    change="Gives -70, the gate itself, as FFmpeg's meter does.",
    workaround=(
        "If you skip a clip whose loudness is NaN, test for <= -70 instead. Otherwise such a clip is no longer skipped."
    ),
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional.loudness"],
    calls=["loudness", "Loudness"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the loudness is"]),
    upstream=["https://github.com/pytorch/audio/issues/3816"],
    kind="silent",
)
