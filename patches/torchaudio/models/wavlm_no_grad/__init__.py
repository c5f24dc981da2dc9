from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="WavLM fails in eval mode under no_grad, or when it is frozen.",
    cause="torch's attention then takes a fast path, which has no place for the position bias.",
    change="Takes the ordinary path. A scripted WavLM still fails there.",
    workaround="An enable_grad of your own may stay.",
    targets=["torchaudio.models.wav2vec2.wavlm_attention"],
    symbols=["WavLMSelfAttention.__call__"],
    calls=["Wav2Vec2Model.forward", "Wav2Vec2Model.extract_features"],
    gates=[Gate(TORCHAUDIO, fixed="2.0.2")],
    symptoms=[Symptom(r"mask shape should match input shape", frames=["wavlm_attention.py"])],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
    upstream=["https://github.com/pytorch/audio/issues/3219"],
)
