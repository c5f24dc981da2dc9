"""One-hot encodes only columns that have several categories. The one with a single category gets an ordinal."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from observed import report
from sklearn.preprocessing import OneHotEncoder

table = pd.DataFrame({"new": ["no", "no"], "sale": ["no", "yes"], "size": ["L", "S"]})
items = [TimeSeries.from_values(np.zeros(3), static_covariates=table.iloc[[row]]) for row in range(len(table))]
for encoder, columns in [(OneHotEncoder(), ["sale", "size"]), (None, None)]:
    transformer = StaticCovariatesTransformer(transformer_cat=encoder, cols_cat=columns)
    encoded = transformer.fit_transform(items)[-1]
    report(encoded.static_covariates, transformer.inverse_transform(encoded).static_covariates)
