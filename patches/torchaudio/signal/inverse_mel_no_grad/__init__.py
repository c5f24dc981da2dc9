from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="InverseMelScale fails under no_grad and inference_mode.",
    cause="It runs gradient descent inside.",
    change="Turns gradients on for that descent alone.",
    workaround="An enable_grad of your own may stay.",
    targets=["torchaudio.transforms._transforms"],
    symbols=["InverseMelScale.forward"],
    calls=["InverseMelScale"],
    gates=[Gate(TORCHAUDIO, fixed="2.1")],
    symptoms=[
        Symptom(r"does not require grad and does not have a grad_fn", frames=["torchaudio/transforms/_transforms.py"])
    ],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
    upstream=["https://github.com/pytorch/audio/issues/1902"],
)
