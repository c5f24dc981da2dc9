from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary='lfilter, filtfilt, the biquads and deemphasis end in "an illegal memory access" on cuda:1.',
    cause="The IIR kernel is launched on the current device, not on the one that holds the data.",
    change="Makes the waveform's device current around the kernel, in TorchScript too, and then restores it.",
    workaround=(
        "Delete the `torch.cuda.set_device` or `with torch.cuda.device(...)` that you put around the call. "
        "If it stays, the result is the same."
    ),
    targets=["torchaudio.functional.filtering"],
    symbols=["torchaudio.functional.filtering._lfilter"],
    calls=["lfilter", "filtfilt", "biquad", "lowpass_biquad", "deemphasis"],
    gates=[Gate(TORCHAUDIO, fixed="2.1", except_builds=["cpu"])],
    symptoms=[Symptom(r"an illegal memory access", frames=["torchaudio/functional/filtering.py"])],
    upstream=["https://github.com/pytorch/audio/issues/3425"],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"],
        simulated_gpus=2,
        fails_with=[r"iir_cu_kernel was launched on device 0"],
        may_skip=["does not load here"],
    ),
    kind="crash",
)
