from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="add_noise turns a clip into NaN if its piece of noise is silent, and with it the batch's loss.",
    cause="It multiplies the silence by an infinite gain. Any multiple of silence is silence.",
    change="Returns that clip as it was.",
    workaround="Skipping silent noise may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional.add_noise"],
    calls=["add_noise", "AddNoise"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the second clip is"]),
    kind="silent",
)
