"""Cut 10 points into windows of 4 + 1, of which there are 6."""

from compatshim.kit.repro import require
from compatshim.patches.darts._toy import waves
from darts.utils import data

sequential = getattr(data, "SequentialTorchTrainingDataset", None) or data.PastCovariatesSequentialDataset
count = len(sequential(waves(1, 10), input_chunk_length=4, output_chunk_length=1, max_samples_per_ts=100))
require(count == 6, f"there are {count} samples")
