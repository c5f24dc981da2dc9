from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary='TimeXer with features="M" can\'t be built for one target without an explicit loss.',
    cause="It counts its targets for the default loss before it has stored them.",
    change=(
        "from_dataset supplies MAE, the default of the other modes. The constructor is not told the targets in time, "
        "so it says to pass a loss."
    ),
    workaround="A loss that you pass may stay.",
    targets=["pytorch_forecasting.models.timexer._timexer"],
    symbols=["TimeXer.from_dataset", "TimeXer.target_positions"],
    calls=["TimeXer", "TimeXer.from_dataset"],
    gates=[Gate(BACKPORTS, since="1.4")],
    symptoms=[Symptom(r"'TimeXer' object has no attribute 'target_positions'")],
    kind="crash",
)
