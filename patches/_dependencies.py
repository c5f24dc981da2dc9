"""The packages, other than the patched libraries, that gates name."""

from compatshim import Gate, Library

JOBLIB = Library("joblib")
LIGHTNING = Library("lightning")
MLFLOW = Library("mlflow", distributions=["mlflow", "mlflow-skinny"])
PANDAS = Library("pandas")
PYTORCH_LIGHTNING = Library("pytorch_lightning")
SOUNDFILE = Library("soundfile")
TORCH = Library("torch")

TORCH_LOADS_WEIGHTS_ONLY = Gate(TORCH, since="2.6")


def leaves_weights_only_on(lightning: Library) -> Gate:
    """Only Lightning 2.4 and 2.5 pass weights_only=False themselves."""
    return Gate(lightning, since="2.6", alternative=Gate(lightning, fixed="2.4"))
