from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="With a positive log_interval, training crashes under CSVLogger and other loggers that take no figures.",
    cause="The models call TensorBoard's add_figure, add_histogram and add_embedding on every logger.",
    change="Leaves out the plots and embeddings that the logger can't take.",
    workaround="log_interval=-1, or methods that you added to the logger, may stay.",
    targets=[
        f"pytorch_forecasting.models.{name}"
        for name in ("base_model", "nbeats", "nhits", "temporal_fusion_transformer")
    ],
    symbols=[
        "BaseModel.log_gradient_flow",
        "BaseModel.log_prediction",
        "NBeats.log_interpretation",
        "NHiTS.log_interpretation",
        "TemporalFusionTransformer.log_embeddings",
        "TemporalFusionTransformer.log_interpretation",
    ],
    calls=["Trainer.fit", "Trainer.validate", "Trainer.test"],
    gates=[Gate(BACKPORTS, fixed="1.2")],
    symptoms=[
        Symptom(r"object has no attribute 'add_(figure|embedding|histogram)'", frames=["pytorch_forecasting/models/"])
    ],
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1694"],
    kind="crash",
)
