from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary="SpecAugment's p limits the frequency masks too: with p=0.05 and 80 bins, none is wider than 3.",
    cause=(
        "It passes p for both axes. Its documentation calls p the share of time steps, and FrequencyMasking has none."
    ),
    change="Applies p to the time masks alone.",
    workaround="To keep the masks that you had, lower freq_mask_param to p times the number of bins.",
    targets=["torchaudio.transforms._transforms"],
    symbols=["SpecAugment.forward"],
    calls=["SpecAugment"],
    gates=[Gate(TORCHAUDIO, since="2.1")],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"], fails_with=[r"the widest of 50"], may_skip=["has no SpecAugment"]
    ),
    kind="silent",
)
