from compatshim import Gate, Patch, Reproducer, Symptom

from ... import DARTS

PATCH = Patch(
    summary='TFTModel crashes in float16, as under precision="16-mixed".',
    cause="Its attention mask is filled with -1e9, which float16 can't hold.",
    change="Computes masked attention in float32 when its input is float16. Other types are untouched.",
    targets=["darts.models.forecasting.tft_submodels"],
    symbols=["_ScaledDotProductAttention.forward"],
    calls=["TFTModel.fit", "TFTModel.predict"],
    gates=[Gate(DARTS, fixed="0.45")],
    symptoms=[Symptom(r"cannot be converted to type (at|c10)::Half without overflow", frames=["darts/models/"])],
    upstream=["https://github.com/unit8co/darts/issues/3081", "https://github.com/unit8co/darts/pull/3087"],
    workaround="Delete your replacement of the attention layer. If it stays, it is used in place of the patch.",
    reproducer=Reproducer(may_skip=["no float16 autocast"]),
    kind="crash",
)
