from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary='HuBERT pre-training with mask_selection="uniform" fails when mask_other is a float, as documented.',
    cause="It passes that to torch.randint.",
    change="Drops its fraction.",
    workaround="Passing an integer may stay.",
    targets=["torchaudio.models.wav2vec2.components"],
    symbols=["torchaudio.models.wav2vec2.components._compute_mask_indices"],
    calls=["hubert_pretrain_model", "HuBERTPretrainModel.forward"],
    gates=[Gate(TORCHAUDIO, fixed="2.2")],
    symptoms=[
        Symptom(
            r"randint\(\) received an invalid combination|randint\(\): argument", frames=["in _compute_mask_indices"]
        )
    ],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"]),
    kind="crash",
)
