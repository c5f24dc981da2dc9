"""Lists its columns in the order of the data, or swaps two that have the same categories."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from observed import report
from sklearn.preprocessing import OneHotEncoder

table = pd.DataFrame({"new": list("nyn"), "sale": list("yyn"), "size": list("SML")})
items = [TimeSeries.from_values(np.zeros(3), static_covariates=table.iloc[[row]]) for row in range(len(table))]
for columns in (["new", "sale", "size"], ["sale", "new", "size"]):
    transformer = StaticCovariatesTransformer(transformer_cat=OneHotEncoder(), cols_cat=columns)
    encoded = transformer.fit_transform(items)[-1]
    report(encoded.static_covariates, transformer.inverse_transform(encoded).static_covariates)
