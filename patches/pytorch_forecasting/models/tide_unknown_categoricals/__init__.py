from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="TiDEModel's forward pass fails with a covariate, real or categorical, that is unknown in the future.",
    cause="It joins the encoder's covariates to the decoder's along time, and the decoder has fewer.",
    change="Fills the unknown ones with 0 in the horizon. The network is as before, and needs the patch to run.",
    workaround="Leaving those columns out may stay.",
    targets=["pytorch_forecasting.models.tide._tide"],
    symbols=["TiDEModel.forward"],
    calls=["TiDEModel.forward", "TiDEModel.predict", "Trainer.fit"],
    gates=[Gate(BACKPORTS, since="1.3")],
    symptoms=[
        Symptom(
            r"Sizes of tensors must match except in dimension 1|expected Tensor as element 1 in argument 0",
            frames=["pytorch_forecasting/models/tide/"],
        )
    ],
    kind="crash",
)
