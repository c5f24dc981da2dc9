from compatshim import Gate, Patch, Reproducer, Target

from ... import PYTORCH_FORECASTING
from .. import TFT_MODULES

PATCH = Patch(
    summary=(
        "With min_encoder_length=0, the TFT's forecast for a sample without history depends on the rest of its batch, "
        "and not on its own statics."
    ),
    cause=(
        "It reads that sample's statics from the padding, the LSTM hands it another sample's state, and its first "
        "step attends to the padding."
    ),
    change=(
        "Gives it its own statics and its own initial state, and has its first step attend to itself. A model that is "
        "trained on such samples loads only with the patch. A model from without the patch stays as it was."
    ),
    workaround="Retrain. A min_encoder_length above 0 may stay.",
    targets=["pytorch_forecasting.models.nn.rnn", *(Target(each, "apply_to_tft") for each in TFT_MODULES)],
    symbols=[
        "RNN.__init__",
        "RNN._load_from_state_dict",
        "RNN._save_to_state_dict",
        "RNN.forward",
        "TemporalFusionTransformer.forward",
        "TemporalFusionTransformer.from_dataset",
        "TemporalFusionTransformer.get_attention_mask",
    ],
    calls=["TemporalFusionTransformer.forward", "TemporalFusionTransformer.predict", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"its forecast moves by .* in a batch"]),
    kind="silent",
    changes_weights=True,
)
