from compatshim import Gate, Patch, Symptom, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import METRIC_MODULES

PATCH = Patch(
    summary="A sum of metrics, such as the manual's SMAPE() + 1e-4 * MAE(), fails as a model's loss or logged metric.",
    cause="CompositeMetric lacks a name and the method that rescales outputs, and the models' tests of type miss it.",
    change=(
        "Lets its first term, which makes its forecasts already, rescale the outputs and set their size. A MASE in it "
        "gets the history. Such a model needs the patch where it is served too."
    ),
    workaround="Methods and attributes that you add to the sum may stay, and are used.",
    targets=[
        *METRIC_MODULES,
        *(Target(each, "apply_to_models") for each in BASE_MODEL_MODULES),
        *(Target(f"pytorch_forecasting.models.{name}", "apply_to_rnn") for name in ("rnn", "rnn._rnn")),
    ],
    symbols=[
        "BaseModel.deduce_default_output_parameters",
        "BaseModel.log_metrics",
        "BaseModel.step",
        "CompositeMetric.__getattr__",
        "CompositeMetric.forward",
        "pytorch_forecasting.models.rnn*.MultiHorizonMetric",
    ],
    calls=["BaseModel.from_dataset", "BaseModel.predict", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"'CompositeMetric' object has no attribute '(rescale_parameters|name|quantiles)'")],
    kind="crash",
)
