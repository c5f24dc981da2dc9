from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary='resampling_method="sinc_interpolation" gives the Kaiser window instead of the Hann window.',
    cause="It warns that this is the old name of sinc_interp_hann, and then compares only with the new name.",
    change="Uses the Hann window. A Resample whose state_dict is loaded keeps the filter that was saved.",
    workaround='To keep the filter that you had, pass "sinc_interp_kaiser".',
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional._get_sinc_resample_kernel"],
    calls=["resample", "Resample"],
    gates=[Gate(TORCHAUDIO)],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the two names differ"]),
    kind="silent",
    changes_features=True,
)
