from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "NegativeBinomialOutput and PoissonOutput scale their arguments in place, so a second distribution from them "
        "is scaled twice."
    ),
    cause="distribution changes the caller's tensor. The other outputs leave theirs alone.",
    change="Scales a copy.",
    workaround="A clone of your own may stay.",
    targets=["gluonts.torch.distributions.negative_binomial", "gluonts.torch.distributions.distribution_output"],
    symbols=["NegativeBinomialOutput.distribution", "PoissonOutput.distribution"],
    calls=["NegativeBinomialOutput.distribution", "PoissonOutput.distribution"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"the same arguments give the means"]),
    kind="silent",
    cannot_tell="Whether the caller reads the arguments again is not known.",
)
