from compatshim import Gate, Patch, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="Generic N-BEATS, and a TFT without future inputs, fail under DDP on unused parameters.",
    cause="The last generic block's backcast, and a TFT's context for selecting among one input, feed no loss.",
    change="Turns on DDP's search for unused parameters, for these configurations only.",
    targets=BASE_MODEL_MODULES,
    symbols=["DDPStrategy.configure_ddp"],
    calls=["Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"has parameters that were not used in producing",
            frames=["pytorch_forecasting/", "lightning/pytorch/strategies/"],
        )
    ],
    workaround="Delete find_unused_parameters=True. If it stays, it does no harm.",
    kind="crash",
)
