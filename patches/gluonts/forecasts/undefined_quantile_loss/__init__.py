from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "MeanWeightedSumQuantileLoss in gluonts.ev reports a plausible number, even 0, for labels that are all zero"
        " or missing."
    ),
    cause=(
        "The undefined loss of each quantile is masked, and averaging over the quantiles drops the mask. In 0.14.0 "
        "this also affects the dataset's total, and the other averages over quantiles."
    ),
    change="Reports NaN there, as the loss of each quantile does.",
    workaround="Nothing. Leaving such series out does no harm.",
    targets=["gluonts.ev.metrics"],
    symbols=[
        "AverageMeanScaledQuantileLoss.mean",
        "MAECoverage.mean",
        "MeanSumQuantileLoss.mean",
        "MeanWeightedSumQuantileLoss.mean",
    ],
    calls=["evaluate_forecasts", "evaluate_model", "evaluate"],
    gates=[Gate(BACKPORTS)],
    upstream=["https://github.com/awslabs/gluonts/pull/3037"],
    reproducer=Reproducer(fails_with=["an undefined loss has a value"]),
    kind="silent",
)
