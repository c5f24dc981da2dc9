"""Sets the limit to exactly the 6 windows that the longest series has."""

from darts.utils import data
from darts_setup import waves
from observed import report

sequential = getattr(data, "SequentialTorchTrainingDataset", None) or data.PastCovariatesSequentialDataset
dataset = sequential(waves(1, 10) + waves(1, 7), input_chunk_length=4, output_chunk_length=1, max_samples_per_ts=6)
report(len(dataset))
