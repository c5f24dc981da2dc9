from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="The mean of BinnedUniforms and SplicedBinnedPareto is divided by the number of bins.",
    cause="It takes the mean of each centre times its probability, where the definition has the sum.",
    change="Gives the sum. For SplicedBinnedPareto that is the mean of the bins, without the tails.",
    workaround="Delete the factor by which you correct it. If it stays, the mean is too large.",
    targets=["gluonts.torch.distributions.binned_uniforms"],
    symbols=["BinnedUniforms.mean"],
    calls=["BinnedUniforms.mean", "DistributionForecast.mean"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"the mean from 0 to 10 is"]),
    kind="silent",
)
