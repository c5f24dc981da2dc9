from compatshim import Gate, Patch, Reproducer

from ... import TORCHAUDIO

PATCH = Patch(
    summary='After rnnt_loss on cuda:1, whatever is put on "cuda" lands there too.',
    cause="It makes its data's device the current one, and never changes it back.",
    change="Restores the current device afterwards, after an error too.",
    workaround=(
        "Delete the `torch.cuda.set_device` that you call after the loss to switch back. "
        "If it stays, the result is the same."
    ),
    targets=["torchaudio.functional.functional"],
    symbols=["torch.ops.torchaudio.rnnt_loss", "torch.ops.torchaudio.rnnt_loss_forward"],
    calls=["rnnt_loss", "RNNTLoss.forward"],
    gates=[Gate(TORCHAUDIO, except_builds=["cpu"])],
    reproducer=Reproducer(
        needs=["torchaudio.without_native_ops"],
        simulated_gpus=2,
        fails_with=[r"rnnt_loss left the current device at \d"],
        may_skip=["does not load here"],
    ),
    kind="silent",
)
