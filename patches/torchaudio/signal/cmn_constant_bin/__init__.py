from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "sliding_window_cmn(norm_vars=True) gives NaN for a bin that is constant over a window, as in silence or "
        "above the audio's band."
    ),
    cause=(
        "It divides by a variance that is zero, or by rounding below zero. Kaldi, whose results it is tested "
        "against, puts a floor under it."
    ),
    change="Computes such a bin again in float64, with a floor of 1e-10. A constant bin gives 0.",
    workaround="A nan_to_num or a dither of your own may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional.sliding_window_cmn"],
    calls=["sliding_window_cmn", "SlidingWindowCmn"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the constant bin is"]),
    kind="silent",
)
