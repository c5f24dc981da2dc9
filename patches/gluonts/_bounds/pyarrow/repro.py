"""Write a dataset as Parquet, and read it back."""

from importlib.util import find_spec
from pathlib import Path

from compatshim.kit.repro import require, skip

if not find_spec("pyarrow"):
    skip("needs pyarrow")
import numpy as np
import pandas as pd
from gluonts.dataset.arrow import ParquetWriter
from gluonts.dataset.common import FileDataset

ParquetWriter().write_to_file([{"start": pd.Period("2020-01-01"), "target": np.arange(3.0)}], Path("data.parquet"))
require([each["target"].tolist() for each in FileDataset(Path("data.parquet"), "D")] == [[0, 1, 2]], "misread")
