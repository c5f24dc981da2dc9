from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "predict with output_dir keeps every batch's output in memory, though it writes each one and returns nothing."
    ),
    cause="It leaves Lightning to collect the outputs too.",
    change="Has Lightning stop collecting once a batch has been written.",
    workaround="Predicting in parts may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.predict", "PredictCallback.write_on_batch_end"],
    calls=["BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"DefaultCPUAllocator: (can't allocate|not enough) memory",
            frames=["pytorch_forecasting/", "prediction_loop.py"],
        )
    ],
    reproducer=Reproducer(fails_with=[r"batches are still in memory"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/issues/1461"],
    kind="crash",
)
