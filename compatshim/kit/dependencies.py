"""The packages, other than the patched libraries, that gates name."""

from compatshim import AnyOf, Gate, Library, Target

JOBLIB = Library("joblib")
LIGHTNING = Library("lightning")
MLFLOW = Library("mlflow", distributions=["mlflow", "mlflow-skinny"])
NUMPY = Library("numpy")
PANDAS = Library("pandas")
PYTORCH_LIGHTNING = Library("pytorch_lightning")
SCIKIT_LEARN = Library("sklearn", distributions=["scikit-learn"])
SETUPTOOLS = Library("setuptools")
SOUNDFILE = Library("soundfile")
STATSMODELS = Library("statsmodels")
TORCH = Library("torch", conda_names=["pytorch", "pytorch-cpu", "pytorch-gpu"])
XGBOOST = Library("xgboost", distributions=["xgboost", "xgboost-cpu"])

TORCH_LOADS_WEIGHTS_ONLY = Gate(TORCH, since="2.6")
"""From this release, torch.load refuses a file that holds Python objects, unless it is told otherwise."""
PKG_RESOURCES_IS_GONE = Gate(SETUPTOOLS, since="82", or_absent=True)
"""setuptools no longer brings pkg_resources, and a new environment may have no setuptools at all."""
TRAINING_IMPORTS = ["torch", "torch._dynamo", "torch.distributed.optim", "pandas", "torchmetrics"]
"""Slow imports of anything that trains with Lightning, for `Library.preload`."""


def leaves_weights_only_on(lightning: Library) -> AnyOf:
    """The Lightning releases that keep torch.load's default. Only 2.4 and 2.5 pass weights_only=False themselves."""
    return AnyOf(Gate(lightning, since="2.6"), Gate(lightning, fixed="2.4"))


def imports_pkg_resources(lightning: Library) -> Gate:
    """The Lightning releases that can't be imported without pkg_resources."""
    return Gate(lightning, fixed="2.4")


LIGHTNING_NAMESPACES = [
    Target(name, "lend_pkg_resources", before_import=True)
    for name in ("lightning.fabric", "lightning.pytorch", "lightning_fabric", "pytorch_lightning")
]
"""The modules of those releases that import it."""
