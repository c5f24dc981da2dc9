"""Its subclass names the parent's argument too, and passes on only what every neural model takes."""

from darts.models import DLinearModel
from observed import report


class Weekly(DLinearModel):
    def __init__(self, input_chunk_length=7, output_chunk_length=1, kernel_size=5, **kwargs):
        super().__init__(input_chunk_length, output_chunk_length, kernel_size=kernel_size, **kwargs)


model = Weekly(kernel_size=3, n_epochs=2, optimizer_kwargs={"lr": 0.1}).untrained_model()
report(model.kernel_size, model.n_epochs)
