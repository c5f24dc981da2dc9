from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TemporalFusionTransformer ignores its argument monotone_constaints.",
    cause="The base class corrected the spelling to monotone_constraints, and the TFT kept the old one.",
    change=(
        "Trains with the constraints, and turns cuDNN off within each such step, as they require. A constraint on a "
        "column that the decoder doesn't read is an error."
    ),
    workaround="monotone_constraints, in the correct spelling, may stay, and is used.",
    targets=["pytorch_forecasting.models.temporal_fusion_transformer._tft"],
    symbols=["TemporalFusionTransformer.step"],
    calls=["TemporalFusionTransformer.step", "Trainer.fit"],
    gates=[Gate(BACKPORTS, since="1.3", fixed="1.6")],
    reproducer=Reproducer(fails_with=["cost nothing"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1988"],
    kind="silent",
)
