from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="NPTS shifts dynamic features that don't end with the horizon.",
    cause=(
        "It counts them back from their end. Everywhere else in GluonTS they start with the target, and NPTS's "
        "documentation asks for them in the prediction range too."
    ),
    change=(
        "Cuts longer features at the end of the horizon. Features that cover the target but not the horizon are an "
        "error, unless they have just the length of the context and the horizon."
    ),
    workaround="Features that you cut yourself may stay. If you drop the start of a target, drop that of its features.",
    targets=["gluonts.model.npts._predictor"],
    symbols=["NPTSPredictor.predict"],
    calls=["NPTSPredictor.predict"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the sale is forecast on the wrong day"]),
    kind="silent",
)
