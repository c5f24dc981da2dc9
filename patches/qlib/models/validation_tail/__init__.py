from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "GeneralPTNN silently leaves the newest rows out of its validation score. So do the time-series GRU, LSTM, "
        "ALSTM, TCN, Transformer and Localformer."
    ),
    cause="Their validation loaders drop the last, short batch.",
    change=(
        "Scores that batch too, and weights each batch by its labelled rows. That changes the scores, and can change "
        "the epoch that is kept. A segment that batch_size divides is scored as before."
    ),
    workaround="Nothing. A batch_size that you chose to divide the segment gives the same score as before.",
    targets=[
        f"qlib.contrib.model.pytorch_{name}"
        for name in ("general_nn", "alstm_ts", "gru_ts", "localformer_ts", "lstm_ts", "tcn_ts", "transformer_ts")
    ],
    symbols=[
        "ALSTM.test_epoch",
        "GRU.test_epoch",
        "GeneralPTNN.test_epoch",
        "LSTM.test_epoch",
        "LocalformerModel.test_epoch",
        "TCN.test_epoch",
        "TransformerModel.test_epoch",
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
    reproducer=Reproducer(needs=["qlib.general_nn_loss"], fails_with=[r"the validation score is [\d.]+, not"]),
    kind="silent",
)
