from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary='A QuantileForecast gives NaN for a level that it stores as "0.50".',
    cause='It finds the level by its value, and then looks for "0.5". Quantile.parse documents both spellings.',
    change="Takes the stored level that has that value.",
    workaround="Respelling the keys may stay.",
    targets=["gluonts.model.forecast"],
    symbols=["QuantileForecast.quantile"],
    calls=["QuantileForecast.quantile", "Evaluator.__call__"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"the median is"]),
    kind="silent",
)
