from compatshim import Gate, Patch, Reproducer, Target

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "WAVLM_LARGE puts its layer norms after each block, and its weights expect them before, so its features are "
        "wrong."
    ),
    cause="The bundle has the setting of the base model. models.wavlm_large has the right one.",
    change="Puts them before. Weights that were saved without the patch put them back as they load.",
    workaround=(
        "Correcting the bundle's _params yourself may stay. If you load pretrained weights into its model yourself, "
        "enable this patch by its id."
    ),
    targets=[
        "torchaudio.pipelines._wav2vec2.impl",
        Target("torchaudio.models.wav2vec2.components", "apply_to_weights"),
    ],
    symbols=["Wav2Vec2Bundle.get_model", "Transformer._save_to_state_dict", "Transformer._load_from_state_dict"],
    calls=["Wav2Vec2Bundle.get_model"],
    gates=[Gate(TORCHAUDIO, fixed="2.1.1")],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"the bundle is off by"]),
    kind="silent",
    upstream=["https://github.com/pytorch/audio/pull/3660"],
    changes_weights=True,
)
