from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="ImplicitQuantileNetworkOutput.distribution fails on loc=None with a scale.",
    cause="It adds the location without checking for None, which the other outputs accept.",
    change="Takes None as zero.",
    workaround="Nothing. loc=0 does no harm.",
    targets=["gluonts.torch.distributions.implicit_quantile_network"],
    symbols=["ImplicitQuantileNetworkOutput.distribution"],
    calls=["ImplicitQuantileNetworkOutput.distribution"],
    gates=[Gate(BACKPORTS, fixed="0.15")],
    symptoms=[
        Symptom(
            r"unsupported operand type\(s\) for \+: 'NoneType' and 'Tensor'", frames=["implicit_quantile_network.py"]
        )
    ],
    upstream=["https://github.com/awslabs/gluonts/pull/3093"],
    kind="crash",
)
