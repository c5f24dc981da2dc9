"""Ask for the prediction length that get_dataset falls back on for yearly data, after a download."""

from compatshim.kit.repro import require
from compatshim.kit.pandas.frequencies import accepted
from gluonts.dataset.repository._tsf_datasets import default_prediction_length_from_frequency

length = default_prediction_length_from_frequency(accepted("Y"))
require(length == 4, f"the length is {length}")
