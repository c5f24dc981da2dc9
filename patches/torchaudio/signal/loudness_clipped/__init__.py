from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="loudness reads too low on loud audio: a treble tone near full scale by almost 2 LU.",
    cause="Its weighting filters add up to 4 dB, and clip to [-1, 1]. The weighting of ITU-R BS.1770 is linear.",
    change="Runs the filters with room to spare.",
    workaround="Measuring a quieter copy may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional.treble_biquad", "torchaudio.functional.functional.highpass_biquad"],
    calls=["loudness", "Loudness"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"20 dB more measures"]),
    kind="silent",
)
