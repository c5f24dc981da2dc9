"""Ask for the prediction lengths that get_dataset falls back on, after a download."""

from compatshim.kit.repro import require
from gluonts.dataset.repository._tsf_datasets import default_prediction_length_from_frequency

lengths = [default_prediction_length_from_frequency(freq) for freq in ("10min", "h", "D", "W", "M")]
require(lengths == [60, 48, 30, 8, 12], f"the lengths are {lengths}")
