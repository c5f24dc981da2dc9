from compatshim import Gate, Patch, Symptom

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary="NegativeBinomialDistributionLoss refuses target_normalizer=None as a normaliser that centres.",
    cause="The normaliser that stands for None has center=True, which its method ignores.",
    change="Accepts a normaliser whose method is the identity.",
    workaround='TorchNormalizer(method="identity", center=False) may stay.',
    targets=["pytorch_forecasting.metrics.distributions"],
    symbols=["NegativeBinomialDistributionLoss.rescale_parameters"],
    calls=["NegativeBinomialDistributionLoss", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"NegativeBinomialDistributionLoss is not compatible with `center=True`")],
    upstream=["https://github.com/sktime/pytorch-forecasting/issues/1208"],
    kind="crash",
)
