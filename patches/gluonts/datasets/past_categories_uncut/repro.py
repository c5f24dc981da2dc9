"""Keep the steps 12 to 16 of a series whose category is the number of its step."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.dataset.split import split

entry = {"start": pd.Period("2021", "D"), "target": np.arange(20.0), "past_feat_dynamic_cat": np.arange(20)[None]}
((past, _),) = split([entry], offset=-3)[1].generate_instances(3, max_history=5)
steps = past["past_feat_dynamic_cat"][0].tolist()
require(steps == [12, 13, 14, 15, 16], f"the categories are those of the steps {steps}")
