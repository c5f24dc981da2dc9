"""Drops a category only where that leaves one column for each covariate, and pools none."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from observed import report
from sklearn.preprocessing import OneHotEncoder

table = pd.DataFrame({"kind": list("aabb"), "new": list("nyny")})
items = [TimeSeries.from_values(np.zeros(3), static_covariates=table.iloc[[row]]) for row in range(len(table))]
for encoder in (OneHotEncoder(drop="first"), OneHotEncoder(min_frequency=2)):
    transformer = StaticCovariatesTransformer(transformer_cat=encoder)
    encoded = transformer.fit_transform(items)[-1]
    report(encoded.static_covariates, transformer.inverse_transform(encoded).static_covariates)
