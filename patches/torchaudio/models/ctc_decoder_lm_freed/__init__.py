from compatshim import Gate, Patch, Reproducer, Symptom

from ... import TORCHAUDIO

PATCH = Patch(
    summary="The CTC decoder fails once a language model written in Python has been collected.",
    cause="Only its native part refers to that model, which doesn't keep the Python object alive.",
    change="Keeps it, as decoder.lm.",
    workaround="A reference of your own may stay.",
    targets=["torchaudio.models.decoder._ctc_decoder"],
    symbols=["CTCDecoder.__init__"],
    calls=["ctc_decoder"],
    gates=[Gate(TORCHAUDIO, fixed="2.0.2")],
    symptoms=[Symptom(r"Tried to call pure virtual function", frames=["_ctc_decoder.py"])],
    reproducer=Reproducer(needs=["torchaudio.without_native_ops"], may_skip=["does not load here"]),
    kind="crash",
    upstream=["https://github.com/pytorch/audio/pull/3230"],
    cannot_tell="Whether the script keeps the language model is not known.",
)
