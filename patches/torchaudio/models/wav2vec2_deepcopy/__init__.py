from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="copy.deepcopy fails on a wav2vec2, HuBERT or WavLM model that is new or in training.",
    cause=(
        "weight_norm keeps a computed weight on its positional convolution, and torch copies no tensor that has a "
        "history."
    ),
    change="Copies that weight without it.",
    workaround="Building a second model and loading the first one's weights may stay.",
    targets=["torchaudio.models.wav2vec2.components"],
    symbols=["ConvolutionalPositionalEmbedding.__deepcopy__"],
    calls=["wav2vec2_model", "wavlm_model", "hubert_pretrain_model"],
    gates=[Gate(TORCHAUDIO, fixed="2.1")],
    symptoms=[Symptom(r"Only Tensors created explicitly by the user \(graph leaves\) support the deepcopy")],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
)
