from compatshim import Gate, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import LIGHTNING_NAMESPACES, PKG_RESOURCES_IS_GONE, imports_pkg_resources

from ... import GLUONTS, with_its_lightning

PATCH = Patch(
    summary="gluonts.torch can't be imported: No module named 'pkg_resources'.",
    cause="Lightning before 2.4 imports pkg_resources, which setuptools 82 no longer has.",
    change="Answers that one import, for Lightning alone, also if your script imports Lightning first.",
    workaround="Delete the pin setuptools<82, or your stub of pkg_resources. If either stays, Lightning uses it.",
    kind="crash",
    targets=LIGHTNING_NAMESPACES,
    symbols=[
        "lightning.fabric.__import__",
        "lightning.pytorch.__import__",
        "lightning_fabric.__import__",
        "pytorch_lightning.__import__",
    ],
    calls=["import gluonts.torch"],
    gates=[Gate(GLUONTS), with_its_lightning(imports_pkg_resources), PKG_RESOURCES_IS_GONE],
    symptoms=[
        Symptom(r"No module named 'pkg_resources'", frames=["lightning/", "lightning_fabric/", "pytorch_lightning/"])
    ],
    reproducer=Reproducer(needed_by_all=True),
    for_dependencies=True,
)
