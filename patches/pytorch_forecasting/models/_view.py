"""Changes what one call sees of a model's properties, which `stand_in` can't."""

from typing import Any


class View:
    """Has these attributes, and the model's for the rest. The model's own methods still see the model."""

    def __init__(self, model: Any, /, **attributes: Any) -> None:
        vars(self).update(attributes, _viewed=model)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._viewed, name)
