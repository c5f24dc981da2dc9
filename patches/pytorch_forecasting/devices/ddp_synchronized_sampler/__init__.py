from compatshim import Gate, Patch, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary='batch_sampler="synchronized" crashes on several devices.',
    cause="Lightning hands it a distributed sampler, and it expects a sequential one.",
    change="Deals its whole batches out to the ranks, shuffled anew in each epoch if it shuffles.",
    targets=BASE_MODEL_MODULES,
    symbols=["lightning.pytorch.trainer.connectors.data_connector._update_dataloader"],
    calls=["TimeSeriesDataSet.to_dataloader", "Trainer.fit", "Trainer.validate", "Trainer.test", "BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"'\w*DistributedSampler\w*' object has no attribute 'data_source'",
            frames=["pytorch_forecasting/data/samplers.py"],
        )
    ],
    workaround="Delete your own distributed subclass of the sampler. If it stays, it is used in place of the patch.",
    kind="crash",
)
