from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="Torch models repeat windows to fill max_samples_per_ts if even the longest series has fewer.",
    cause="The dataset takes the limit for its length, and wraps round.",
    change=(
        "Lowers the limit to what the longest series has. It is opt-in because epochs get shorter, which changes "
        "a tuned training run, and because it reads every series once, lazy ones too."
    ),
    workaround=(
        "Delete your own lowering of the limit. If it stays, it does no harm. Check that the number of epochs is "
        "still enough."
    ),
    targets=["darts.utils.data.shifted_dataset", "darts.utils.data.torch_datasets.training_dataset"],
    symbols=["GenericShiftedDataset.__init__", "ShiftedTorchTrainingDataset.__init__"],
    calls=[
        "TorchForecastingModel.fit",
        "TorchForecastingModel.lr_find",
        "GenericShiftedDataset",
        "ShiftedTorchTrainingDataset",
    ],
    gates=[Gate(BACKPORTS, fixed="0.41")],
    upstream=["https://github.com/unit8co/darts/pull/2987"],
    reproducer=Reproducer(fails_with=["there are 100 samples"]),
    kind="quirk",
    default=False,
)
