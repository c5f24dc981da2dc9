"""A generated table in place of the one that pytorch-forecasting's tests download."""

import numpy as np
import pandas as pd

HOLIDAYS = [
    "easter_day",
    "good_friday",
    "new_year",
    "christmas",
    "labor_day",
    "independence_day",
    "revolution_day_memorial",
    "regional_games",
    "fifa_u_17_world_cup",
    "football_gold_cup",
    "beer_capital",
    "music_fest",
]
REALS = [
    "volume",
    "industry_volume",
    "soda_volume",
    "avg_max_temp",
    "price_regular",
    "price_actual",
    "discount",
    "discount_in_percent",
    "avg_population_2017",
    "avg_yearly_household_income_2017",
]


def provide_sales(folder):
    """Write a table with the same columns to `folder`, and have the library look there."""
    from pytorch_forecasting.data import examples

    random, months = np.random.default_rng(0), pd.date_range("2013-01-01", periods=60, freq="MS")
    keys = {"agency": ["Agency_01", "Agency_02"], "sku": ["SKU_01", "SKU_02"], "date": months}
    table = pd.MultiIndex.from_product(keys.values(), names=list(keys)).to_frame(index=False)
    table[REALS] = random.uniform(1, 100, (len(table), len(REALS)))
    table[HOLIDAYS] = random.binomial(1, 0.1, (len(table), len(HOLIDAYS)))
    table.astype({"agency": "category", "sku": "category"}).to_parquet(folder / "stallion.parquet")
    examples.DATA_PATH = folder
