from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "GeneralPTNN silently skips a segment with fewer rows than batch_size, and keeps its first epoch's weights. "
        "The time-series GRU, LSTM, ALSTM, TCN, Transformer and Localformer skip it too."
    ),
    cause="Their loaders drop the last, short batch, even if it is the only one.",
    change=(
        "A training or validation segment that would give no batch at all gives one, also to a subclass's own "
        "train_epoch and test_epoch. Longer segments are left as they are."
    ),
    workaround="Nothing. A batch_size that you lowered to fit the segment works as before.",
    targets=[
        f"qlib.contrib.model.pytorch_{name}"
        for name in ("general_nn", "alstm_ts", "gru_ts", "localformer_ts", "lstm_ts", "tcn_ts", "transformer_ts")
    ],
    symbols=[
        "ALSTM.fit",
        "GRU.fit",
        "GeneralPTNN.fit",
        "LSTM.fit",
        "LocalformerModel.fit",
        "TCN.fit",
        "TransformerModel.fit",
        "ALSTM.test_epoch",
        "GRU.test_epoch",
        "GeneralPTNN.test_epoch",
        "LSTM.test_epoch",
        "LocalformerModel.test_epoch",
        "TCN.test_epoch",
        "TransformerModel.test_epoch",
        "ALSTM.train_epoch",
        "GRU.train_epoch",
        "GeneralPTNN.train_epoch",
        "LSTM.train_epoch",
        "LocalformerModel.train_epoch",
        "TCN.train_epoch",
        "TransformerModel.train_epoch",
    ],
    calls=[
        "GeneralPTNN.fit",
        "GRU.fit",
        "LSTM.fit",
        "ALSTM.fit",
        "TCN.fit",
        "TransformerModel.fit",
        "LocalformerModel.fit",
    ],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"local variable 'best_param'", frames=["_ts.py"])],
    reproducer=Reproducer(needs=["qlib.general_nn_loss"], fails_with=[r"the validation score is nan"]),
    kind="silent",
)
