from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING
from .. import TFT_MODULES

PATCH = Patch(
    summary="The TFT's interpretation overstates a step that some heads, or some samples, pay next to no attention to.",
    cause=(
        "It takes attention under 1e-5 for padding, and leaves it out of its means. The network itself averages over "
        "all heads."
    ),
    change="Leaves out only the padding.",
    workaround="Averaging the raw attention yourself may stay.",
    targets=TFT_MODULES,
    symbols=["TemporalFusionTransformer.interpret_output"],
    calls=["TemporalFusionTransformer.interpret_output", "TemporalFusionTransformer.plot_prediction"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"a step that one of four heads attends to gets"]),
    kind="silent",
)
