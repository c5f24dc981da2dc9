from compatshim import Gate, Patch, Reproducer, Target

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "extract_features of WavLM drops the relative position bias after the first layer, so the later layers' "
        "features are wrong."
    ),
    cause="It doesn't pass the bias on, as forward does.",
    change=(
        "Passes it on. A model of your own that was saved without the patch keeps the bug. With other loaded weights "
        "that don't say whether something was trained on the wrong features, it stops and asks."
    ),
    workaround="Forward hooks of your own on the layers may stay.",
    targets=[
        "torchaudio.models.wav2vec2.components",
        Target("torchaudio.pipelines._wav2vec2.impl", "apply_to_bundles"),
        Target("torchaudio.models.wav2vec2.utils.import_huggingface", "apply_to_import"),
    ],
    symbols=[
        "Transformer.get_intermediate_outputs",
        "Transformer.__init__",
        "Transformer._save_to_state_dict",
        "Transformer._load_from_state_dict",
        "Wav2Vec2Bundle.get_model",
        "torchaudio.models.wav2vec2.utils.import_huggingface._build",
    ],
    calls=["Wav2Vec2Model.extract_features"],
    gates=[Gate(TORCHAUDIO, fixed="2.1")],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"features are off by"]),
    kind="silent",
    upstream=["https://github.com/pytorch/audio/pull/3350"],
    changes_features=True,
)
