from compatshim import Gate, Patch, Reproducer, Symptom, Target
from compatshim.kit.dependencies import (
    LIGHTNING_NAMESPACES,
    PKG_RESOURCES_IS_GONE,
    PYTORCH_LIGHTNING,
    imports_pkg_resources,
)

from ... import DARTS

PATCH = Patch(
    summary="Every neural model is missing from darts.models, although torch is installed.",
    cause="Lightning before 2.4 imports pkg_resources, which setuptools 82 no longer has.",
    change="Answers that one import, for Lightning alone, also if your script imports Lightning first.",
    workaround="Delete the pin setuptools<82, or your stub of pkg_resources. If either stays, Lightning uses it.",
    kind="crash",
    targets=[*LIGHTNING_NAMESPACES, Target("darts.models", "require_timely")],
    symbols=[
        "lightning.fabric.__import__",
        "lightning.pytorch.__import__",
        "lightning_fabric.__import__",
        "pytorch_lightning.__import__",
    ],
    calls=["import darts.models"],
    gates=[Gate(DARTS), imports_pkg_resources(PYTORCH_LIGHTNING), PKG_RESOURCES_IS_GONE],
    symptoms=[
        Symptom(r"No module named 'pkg_resources'", frames=["lightning/", "lightning_fabric/", "pytorch_lightning/"]),
        Symptom(
            r"cannot import name '(NBEATS|NHiTS|RNN|BlockRNN|TCN|Transformer|TFT|[DN]Linear|TiDE)Model' from 'darts"
        ),
    ],
    reproducer=Reproducer(needed_by_all=True),
    for_dependencies=True,
)
