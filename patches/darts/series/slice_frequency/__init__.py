from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary=(
        "A short slice of a TimeSeries can change frequency, as from business days to days, so forecasts get the "
        "wrong dates."
    ),
    cause="Indexing guesses the frequency from the dates that are left. With a step and only two dates, it crashes.",
    change="Keeps the known frequency where the guess would lead to other dates, also for a list of consecutive rows.",
    workaround="Delete your code that sets the frequency again. If it stays, it does no harm.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.__getitem__"],
    calls=["TimeSeries.__getitem__", "TimeSeries.slice", "TimeSeries.split_before", "TimeSeries.split_after"],
    gates=[Gate(DARTS, fixed="0.27.2")],
    upstream=["https://github.com/unit8co/darts/pull/2152"],
    reproducer=Reproducer(fails_with=["the business day after Friday is"]),
    kind="silent",
)
