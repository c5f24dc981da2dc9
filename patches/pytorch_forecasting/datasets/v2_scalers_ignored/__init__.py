from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING

_MODULES = ["data_module", "_tslib_data_module", "data_module._encoder_decoder_data_module"]

PATCH = Patch(
    summary="The data modules of the v2 layer ignore their scalers and their target_normalizer.",
    cause="They store both and apply neither, though their documentation and the tutorials give them.",
    change=(
        "Refuses to train with either. The v2 models can't undo a scale, and nothing would save a fitted scaler with "
        "them. A model that is already trained still forecasts."
    ),
    workaround="Scaling the table yourself may stay. Leave both arguments out, which gives the same results as before.",
    targets=[f"pytorch_forecasting.data.{name}" for name in (*_MODULES, "data_module._tslib_data_module")],
    symbols=["EncoderDecoderTimeSeriesDataModule.train_dataloader", "TslibDataModule.train_dataloader"],
    calls=["EncoderDecoderTimeSeriesDataModule.train_dataloader", "TslibDataModule.train_dataloader"],
    gates=[Gate(PYTORCH_FORECASTING, since="1.4")],
    reproducer=Reproducer(fails_with=[r"a scaled price is"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/2302"],
    kind="silent",
)
