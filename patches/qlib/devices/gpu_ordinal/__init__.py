from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import QLIB

PATCH = Patch(
    summary='A torch model whose GPU argument names a missing device fails with "invalid device ordinal".',
    cause="Qlib builds cuda:N unchecked, and RD-Agent up to 0.3.0 writes GPU: 2 into its configs.",
    change=(
        'A missing index falls back to cuda:0, with a warning. "cuda:0", "0", "cpu" and None (the CPU) are '
        "accepted. TCTS honours a negative index. ADARNN uses one device and leaves CUDA_VISIBLE_DEVICES alone."
    ),
    workaround=(
        "Delete code that rewrites GPU in the config, or that restores CUDA_VISIBLE_DEVICES after building ADARNN. It "
        "does no harm if it stays."
    ),
    targets=[
        Target("qlib.contrib.model.pytorch_*", "apply"),
        Target("qlib.contrib.model.pytorch_adarnn", "mend_adarnn"),
    ],
    symbols=[
        "ADARNN.__init__",
        "ADD.__init__",
        "ALSTM.__init__",
        "DNNModelPytorch.__init__",
        "GATs.__init__",
        "GRU.__init__",
        "GeneralPTNN.__init__",
        "HIST.__init__",
        "IGMTF.__init__",
        "KRNN.__init__",
        "LSTM.__init__",
        "LocalformerModel.__init__",
        "SFM.__init__",
        "Sandwich.__init__",
        "TCN.__init__",
        "TCTS.__init__",
        "TabnetModel.__init__",
        "TransferLoss.__init__",
        "TransformerModel.__init__",
        "AdaRNN.forward_Boosting",
        "AdaRNN.forward_pre_train",
        "qlib.contrib.model.pytorch_adarnn.os",
    ],
    calls=["LSTM", "GRU", "GeneralPTNN", "DNNModelPytorch", "TCTS", "ADARNN"],
    gates=[Gate(QLIB)],
    symptoms=[Symptom(r"invalid device ordinal", frames=["qlib/contrib/model/"])],
    upstream=["https://github.com/microsoft/RD-Agent/issues/499"],
    reproducer=Reproducer(simulated_gpus=1),
    kind="crash",
)
