from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="NHiTS ignores batch_normalization=True.",
    cause="Since 1.4 its blocks store the setting, and add no such layer. The documentation still has it.",
    change=(
        "Normalises after each hidden layer of the first block, as 1.3 did. Such a checkpoint loads only with the "
        "patch. Old weights get the old layers back."
    ),
    workaround="Retrain, or delete the argument to keep the network that you had.",
    targets=["pytorch_forecasting.models.nhits.sub_modules"],
    symbols=["NHiTSBlock.__init__", "NHiTSBlock._load_from_state_dict", "NHiTSBlock._save_to_state_dict"],
    calls=["NHiTS", "NHiTS.from_dataset"],
    gates=[Gate(BACKPORTS, since="1.4")],
    reproducer=Reproducer(fails_with=[r"the network has no batch normalisation"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1864"],
    kind="silent",
    changes_weights=True,
)
