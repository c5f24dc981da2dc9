from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

# For one of darts' own models, the same error means a misspelt argument.
_OWN_MODELS = "GlobalNaive|(?:BlockRNN|RNN|DLinear|NLinear|NBEATS|NHiTS|TCN|TFT|TiDE|TSMixer|Transformer)Model`"

PATCH = Patch(
    summary=(
        "A subclass of a neural model, such as NBEATSModel, refuses the arguments that it passes on through **kwargs."
    ),
    cause="darts checks the names against the subclass and the base of all neural models, but not the classes between.",
    change="Also accepts the arguments of those classes. Unknown names are still refused.",
    workaround="Nothing. A subclass that lists every argument works as before.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=["TorchForecastingModel._validate_model_params"],
    calls=["TorchForecastingModel"],
    gates=[Gate(BACKPORTS, fixed="0.39")],
    upstream=["https://github.com/unit8co/darts/pull/2908"],
    symptoms=[
        Symptom(
            rf"Model `(?!{_OWN_MODELS})\w+` has no args/kwargs",
            frames=["darts/models/forecasting/torch_forecasting_model.py"],
        )
    ],
    kind="crash",
)
