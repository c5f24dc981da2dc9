from compatshim import Gate, Patch, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="With log_gradient_flow=True, training crashes under CSVLogger and other loggers that take no histograms.",
    cause="It calls TensorBoard's add_histogram on every logger. Since 1.2 the models' other plots ask first.",
    change="Leaves out the histograms. A logger that takes figures still gets the plot.",
    workaround="log_gradient_flow=False, or a method that you added to the logger, may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.log_gradient_flow"],
    calls=["Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"object has no attribute 'add_histogram'", frames=["pytorch_forecasting/models/"])],
    kind="crash",
)
