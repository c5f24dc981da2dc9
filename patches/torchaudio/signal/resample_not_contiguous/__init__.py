from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="resample fails on a batch of several channels that was transposed or sliced.",
    cause="It packs the batch with view.",
    change="Copies such a batch first.",
    workaround="A contiguous() of your own may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional._apply_sinc_resample_kernel"],
    calls=["resample", "Resample", "speed", "Speed", "SpeedPerturbation"],
    gates=[Gate(TORCHAUDIO)],
    symptoms=[Symptom(r"view size is not compatible", frames=["in _apply_sinc_resample_kernel"])],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
)
