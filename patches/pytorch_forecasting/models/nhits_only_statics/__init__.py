from compatshim import Gate, Patch, Symptom

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary="NHiTS fails with static variables, or add_target_scales, and no time-varying covariate.",
    cause="It takes the statics from features that it extracts only if the encoder has covariates.",
    change="Extracts them for the statics too.",
    workaround="A dummy covariate may stay.",
    targets=["pytorch_forecasting.models.nhits", "pytorch_forecasting.models.nhits._nhits"],
    symbols=["NHiTS.forward"],
    calls=["NHiTS.forward", "NHiTS.predict", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"(free|local) variable 'encoder_features'", frames=["pytorch_forecasting/models/nhits/"])],
    kind="crash",
)
