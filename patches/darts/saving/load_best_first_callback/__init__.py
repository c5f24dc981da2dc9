from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="fit(load_best=True) loads from the first ModelCheckpoint of a trainer, even one that monitors nothing.",
    cause='darts takes the first such callback, and the "best" file of one without a monitor is its latest.',
    change="Loads from the first one that monitors a value. If none does, or it has saved nothing, all is as before.",
    workaround="Nothing. Listing the monitoring callback first does no harm.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=["TorchForecastingModel._train"],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[Gate(BACKPORTS, since="0.38", fixed="0.48")],
    reproducer=Reproducer(fails_with=["the loaded weights are those of epoch 1"]),
    kind="silent",
)
