from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="MIDAS.inverse_transform can give its values the wrong dates, as when the series starts mid-period.",
    cause=(
        "It guesses the first date from the ends of the fitted series, or takes the label of the period, which "
        "may be its end."
    ),
    change="Dates each value by its place in its period. The values, and transform, are as before.",
    workaround="Delete any shift of the result: it would now be applied twice.",
    targets=["darts.dataprocessing.transformers.midas"],
    symbols=["MIDAS.ts_inverse_transform"],
    calls=["MIDAS.inverse_transform"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the values of .* are dated"]),
    kind="silent",
)
