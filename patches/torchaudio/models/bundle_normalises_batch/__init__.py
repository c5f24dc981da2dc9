from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary=(
        "The large wav2vec2, HuBERT, WavLM and MMS bundles normalise a batch as a whole, so a clip's output depends "
        "on the others and on its padding. MMS_FA's star token fails on a batch."
    ),
    cause=(
        "They normalise over all axes, and ignore lengths. The weights were trained on clips that were each "
        "normalised alone, as a batch of one is. The star's column is made for one clip."
    ),
    change=(
        "Normalises each clip over its own length, and gives each its star. One clip without padding gives the same "
        "as before, so weights keep their meaning."
    ),
    workaround=(
        "Running one clip at a time, or normalising each yourself, may stay. To normalise the pieces of one "
        "recording together, do so yourself and call model.model."
    ),
    targets=["torchaudio.pipelines._wav2vec2.impl"],
    symbols=["_Wav2Vec2Model.forward", "_Wav2Vec2Model.extract_features"],
    calls=["Wav2Vec2Bundle.get_model", "Wav2Vec2FABundle.get_model"],
    gates=[Gate(TORCHAUDIO)],
    symptoms=[
        Symptom(
            r"Sizes of tensors must match except in dimension 2", frames=["torchaudio/pipelines/_wav2vec2/utils.py"]
        )
    ],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], fails_with=[r"its company changes"]),
    kind="silent",
    upstream=["https://github.com/facebookresearch/fairseq/issues/5609"],
    changes_features=True,
)
