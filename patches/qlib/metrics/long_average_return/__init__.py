from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "SigAnaRecord's Long-Avg return and Sharpe ratio are those of the whole market, whatever the model predicts."
    ),
    cause=(
        "calc_long_short_return returns the mean of all stocks. The manual defines long-average as the top group's "
        "mean less that, and model_performance_graph draws it so."
    ),
    change="Returns the top group's mean less the mean of all stocks.",
    workaround="If you read the second result as the market's mean, take the label's mean for each day instead.",
    targets=["qlib.contrib.eva.alpha"],
    symbols=["qlib.contrib.eva.alpha.calc_long_short_return"],
    calls=["calc_long_short_return", "SigAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the best stock beats the mean by"]),
    upstream=["https://github.com/microsoft/qlib/issues/1686"],
    kind="silent",
)
