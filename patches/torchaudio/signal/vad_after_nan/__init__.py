from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="One NaN or infinite sample before the voice makes vad drop all the speech.",
    cause="Its running spectrum stays NaN from then on, which it reads as silence.",
    change="Takes such samples for silence as it searches. Those in the part that it returns stay as they are.",
    workaround="A nan_to_num of your own may stay.",
    targets=["torchaudio.functional.filtering"],
    symbols=["torchaudio.functional.filtering.vad"],
    calls=["vad", "Vad"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"it keeps \d+ samples"]),
    kind="silent",
    follows=["torchaudio.vad_early_voice_lost", "torchaudio.vad_silence_keeps_tail"],
)
