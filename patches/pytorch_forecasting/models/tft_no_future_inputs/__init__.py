from compatshim import Gate, Patch, Reproducer, Symptom

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary="A TFT with no known future inputs trains zero steps and predicts nothing, silently.",
    cause="Selecting among no variables raises StopIteration, which Lightning takes for the end of the data.",
    change="Selecting among no variables gives zeros, so the weights also suit 1.3 and later.",
    targets=["pytorch_forecasting.models.temporal_fusion_transformer.sub_modules"],
    symbols=["VariableSelectionNetwork.forward"],
    calls=["TemporalFusionTransformer.forward", "TemporalFusionTransformer.predict", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING, fixed="1.3")],
    symptoms=[Symptom(r"^\W*StopIteration$", frames=["temporal_fusion_transformer/sub_modules.py"])],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/issues/458",
        "https://github.com/sktime/pytorch-forecasting/pull/1667",
    ],
    workaround="Delete a constant known input that was added for this, and retrain. If it stays, it does no harm.",
    reproducer=Reproducer(fails_with=[r"the TFT trained 0 of \d+ steps"]),
    kind="silent",
)
