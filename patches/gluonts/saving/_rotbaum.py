"""What the two patches that save Rotbaum's predictor share."""

from typing import Any


def inferred_settings(predictor: Any) -> dict[str, Any]:
    """What the predictor's preprocessor has learnt about the features."""
    settings = vars(predictor.preprocess_object)
    return {name: value for name, value in settings.items() if name == "cardinality" or name.startswith("num_")}
