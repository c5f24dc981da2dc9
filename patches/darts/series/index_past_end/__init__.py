from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "generate_index, linear_timeseries and the other generators go one step past an integer end that is between"
        " two steps."
    ),
    cause="The range stops a whole step after the end.",
    change="Leaves out the point that lies past the end.",
    workaround="Delete your code that drops the last point. If it stays, it drops one too many.",
    targets=["darts.utils.utils", "darts.utils.timeseries_generation"],
    symbols=["darts.utils.timeseries_generation.generate_index", "darts.utils.utils.generate_index"],
    calls=["generate_index", "linear_timeseries", "constant_timeseries", "sine_timeseries", "gaussian_timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.30")],
    upstream=["https://github.com/unit8co/darts/pull/2357"],
    reproducer=Reproducer(fails_with=["the index is"]),
    kind="silent",
)
