"""The packages, other than the patched libraries, that gates name."""

from compatshim import AnyOf, Gate, Library

JOBLIB = Library("joblib")
LIGHTNING = Library("lightning")
MLFLOW = Library("mlflow", distributions=["mlflow", "mlflow-skinny"])
PANDAS = Library("pandas")
PYTORCH_LIGHTNING = Library("pytorch_lightning")
SOUNDFILE = Library("soundfile")
TORCH = Library("torch")

TORCH_LOADS_WEIGHTS_ONLY = Gate(TORCH, since="2.6")
"""From this release, torch.load refuses a file that holds Python objects, unless it is told otherwise."""
TRAINING_IMPORTS = ["torch", "torch._dynamo", "torch.distributed.optim", "pandas", "torchmetrics"]
"""Slow imports of anything that trains with Lightning, for `Library.preload`."""


def leaves_weights_only_on(lightning: Library) -> AnyOf:
    """The Lightning releases that keep torch.load's default. Only 2.4 and 2.5 pass weights_only=False themselves."""
    return AnyOf(Gate(lightning, since="2.6"), Gate(lightning, fixed="2.4"))
