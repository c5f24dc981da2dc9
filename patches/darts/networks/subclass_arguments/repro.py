"""Give a subclass an argument that only its parent names."""

from compatshim.kit.repro import require
from typing import Any
from darts.models import DLinearModel


class Weekly(DLinearModel):  # type: ignore[misc]
    def __init__(self, input_chunk_length: int = 7, output_chunk_length: int = 1, **kwargs: Any) -> None:
        super().__init__(input_chunk_length, output_chunk_length, **kwargs)


require(Weekly(kernel_size=3).untrained_model().kernel_size == 3, "the argument was lost")
