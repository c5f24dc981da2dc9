from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="TimeMasking takes the share p of the frequency bins on a 4-D batch, and crashes on a single spectrogram.",
    cause="It reads the axis' length before it has reshaped the input to three dimensions.",
    change="Reshapes first.",
    workaround="An unsqueeze or a reshape of your own may stay.",
    targets=["torchaudio.functional.functional"],
    symbols=["torchaudio.functional.functional.mask_along_axis"],
    calls=["TimeMasking", "FrequencyMasking", "mask_along_axis"],
    gates=[Gate(TORCHAUDIO, fixed="2.1")],
    symptoms=[Symptom(r"IndexError: tuple index out of range", frames=["in mask_along_axis"])],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    upstream=["https://github.com/pytorch/audio/pull/3289", "https://github.com/pytorch/audio/issues/3623"],
    kind="silent",
)
