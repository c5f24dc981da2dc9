from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary='forced_align ends in "an illegal memory access" on cuda:1.',
    cause="Its kernel is launched on the current device, not on the one that holds the data.",
    change="Makes the data's device current around the kernel, and then restores it.",
    workaround=(
        "Delete the `torch.cuda.set_device` or `with torch.cuda.device(...)` that you put around the call. "
        "If it stays, the result is the same."
    ),
    targets=["torchaudio.functional._alignment"],
    symbols=["torch.ops.torchaudio.forced_align"],
    calls=["forced_align"],
    gates=[Gate(TORCHAUDIO, since="2.1", fixed="2.10", except_builds=["cpu"])],
    symptoms=[
        Symptom(
            r"an illegal memory access",
            frames=["torchaudio/functional/_alignment.py", "torchaudio/pipelines/_wav2vec2/aligner.py"],
        )
    ],
    upstream=["https://github.com/pytorch/audio/issues/3910"],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"],
        simulated_gpus=2,
        fails_with=[r"falign_cuda_step_kernel was launched on device 0"],
        may_skip=["has no forced_align", "does not load here"],
    ),
    kind="crash",
)
