from compatshim import Gate, Patch, Reproducer, Symptom

from .. import BACKPORTS

PATCH = Patch(
    summary='With strategy="ddp_spawn", train() ends in "cannot pickle \'generator\' object".',
    cause="The training loader holds a generator, from Cyclic.stream, and a second one with cache_data=True.",
    change=(
        "A stream that has not started pickles as a new one, and a cache as an empty one. The dataset itself must "
        "pickle."
    ),
    workaround='Nothing. strategy="ddp" and "ddp_fork" pickle no loader.',
    targets=["gluonts.itertools"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"cannot pickle 'generator' object", frames=["lightning/pytorch/strategies/launchers/", "gluonts/torch/"]
        )
    ],
    reproducer=Reproducer(fails_with=["cannot pickle .generator. object"]),
    kind="crash",
)
