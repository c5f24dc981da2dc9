from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "A weekly calendar or backtest skips a week that opens on the same weekday as the last one closed, or a later "
        "one."
    ),
    cause="It starts a week only where the number of the weekday falls, which a long holiday can prevent.",
    change="Starts a week at the first trading day of each calendar week. Months get the same.",
    workaround="A weekly calendar file of your own may stay.",
    targets=["qlib.utils.resam"],
    symbols=["qlib.utils.resam.resam_calendar"],
    calls=["D.calendar", "backtest"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the weeks start on"]),
    kind="silent",
)
