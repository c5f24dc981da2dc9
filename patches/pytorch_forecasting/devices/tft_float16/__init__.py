from compatshim import Gate, Patch, Reproducer, Symptom

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary='The TFT crashes in float16, as under precision="16-mixed".',
    cause="Its attention mask is filled with -1e9, which float16 can't hold.",
    change="Computes masked attention in float32 when its input is float16, unless your own mask_bias fits.",
    targets=["pytorch_forecasting.models.temporal_fusion_transformer.sub_modules"],
    symbols=["ScaledDotProductAttention.forward"],
    calls=["TemporalFusionTransformer.forward", "TemporalFusionTransformer.predict", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"cannot be converted to type (at|c10)::Half without overflow", frames=["pytorch_forecasting/"])],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/issues/285",
        "https://github.com/sktime/pytorch-forecasting/pull/1518",
    ],
    workaround="Delete a smaller mask_bias. If it stays, it is used in place of the patch.",
    reproducer=Reproducer(may_skip=["no float16 autocast"]),
    kind="crash",
)
