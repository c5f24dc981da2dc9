from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="TimeMasking and FrequencyMasking can't be scripted, unless iid_masks is set.",
    cause="Their mask_value may be a tensor, and they pass it to a function that takes only a number.",
    change="Converts it in TorchScript.",
    workaround="A module of your own around mask_along_axis may stay.",
    targets=["torchaudio.transforms._transforms"],
    symbols=["_AxisMasking.forward"],
    calls=["TimeMasking", "FrequencyMasking"],
    gates=[Gate(TORCHAUDIO, since="2.9", fixed="2.11")],
    symptoms=[Symptom(r"Expected a value of type 'float' for argument 'mask_value'")],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], may_skip=["no TorchScript"]),
    kind="crash",
)
