from collections.abc import Callable

from compatshim import AllOf, AnyOf, Gate, Library
from compatshim.kit.dependencies import LIGHTNING, PYTORCH_LIGHTNING, TRAINING_IMPORTS

from .._tested import NEWEST_TESTED, RELEASES

GLUONTS = Library(
    "gluonts",
    tested=NEWEST_TESTED["gluonts"],
    oldest="0.13",
    preload=[*TRAINING_IMPORTS, "lightning.pytorch"],
    models=[
        "gluonts.dataset.pandas",
        "gluonts.dataset.arrow",
        "gluonts.evaluation",
        "gluonts.torch",
        "gluonts.torch.model.*",
    ],
    releases=RELEASES["gluonts"],
)
BACKPORTS = GLUONTS._replace(oldest="0.14")
"""The library, for the gate of a backported fix. Older releases were not examined."""


def with_its_lightning(gate: Callable[[Library], "Gate | AnyOf"]) -> AnyOf:
    """A gate on the Lightning package that GluonTS uses: pytorch_lightning in 0.13, and lightning after it."""
    return AnyOf(
        AllOf(Gate(GLUONTS, fixed="0.14"), gate(PYTORCH_LIGHTNING)), AllOf(Gate(GLUONTS, since="0.14"), gate(LIGHTNING))
    )
