from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="WavLM fails with an AssertionError when it is given lengths.",
    cause="The encoder turns them into an attention mask, and WavLM's attention takes only a mask of the keys.",
    change="Passes the mask in that form.",
    workaround="Running one clip at a time may stay.",
    targets=["torchaudio.models.wav2vec2.wavlm_attention"],
    symbols=["WavLMSelfAttention.forward", "WavLMSelfAttention._forward_without_lengths"],
    calls=["Wav2Vec2Model.forward", "Wav2Vec2Model.extract_features"],
    gates=[Gate(TORCHAUDIO)],
    symptoms=[Symptom(r"assert attention_mask is None", frames=["wavlm_attention.py"])],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
)
