from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="vad returns up to the last 1.1 s of a clip in which it finds no voice.",
    cause="It cuts as if the voice began at the end.",
    change="Returns no samples, as torchaudio 2.2 and SoX do.",
    workaround=(
        "Code that follows must cope with an empty clip. Test for that, where you guessed from the length that there "
        "was no voice."
    ),
    targets=["torchaudio.functional.filtering"],
    symbols=["torchaudio.functional.filtering.vad"],
    calls=["vad", "Vad"],
    gates=[Gate(TORCHAUDIO, fixed="2.2")],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"samples of silence"]),
    kind="silent",
    upstream=["https://github.com/pytorch/audio/pull/3685"],
)
