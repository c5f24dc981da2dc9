"""Trains a plain NLinear on fewer windows than there are, with one-hot columns that are listed in order.

Patches: darts.max_samples_repeats darts.nlinear_normalize darts.static_onehot_positions darts.static_single_category
Needs: darts>=0.27 darts<0.34
"""

import pandas as pd
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from darts_setup import linear, waves
from observed import report
from sklearn.preprocessing import OneHotEncoder

tables = [pd.DataFrame([row], columns=["colour", "size"]) for row in [("red", "S"), ("blue", "M")]]
encoder = StaticCovariatesTransformer(transformer_cat=OneHotEncoder(), cols_cat=["colour", "size"])
items = encoder.fit_transform([wave.with_static_covariates(table) for wave, table in zip(waves(2), tables)])
report([item.static_covariates for item in items])
model = linear(normalize=False).fit(items, max_samples_per_ts=5)
report(model.model, model.predict(5, items))
