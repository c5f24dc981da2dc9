from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="ImplicitQuantileNetworkOutput.distribution ignores loc when it gets no scale.",
    cause="It shifts the outputs only where it also scales them.",
    change=(
        "Stops such a call, unless loc is zero. The call can't tell whether its network was trained without the "
        "shift, so the error gives the way to each result. No built-in network makes it."
    ),
    workaround="scale=1 may stay. If you add loc to the outputs yourself, stop passing it.",
    targets=["gluonts.torch.distributions.implicit_quantile_network"],
    symbols=["ImplicitQuantileNetworkOutput.distribution"],
    calls=["ImplicitQuantileNetworkOutput.distribution"],
    gates=[Gate(GLUONTS, fixed="0.15")],
    upstream=["https://github.com/awslabs/gluonts/pull/3093"],
    reproducer=Reproducer(fails_with=["shifted by 10, the sample is"]),
    kind="silent",
    changes_weights=True,
)
