"""Runs the tests that a library's wheel ships, unpatched and then with every default patch on.

Usage: upstream_tests.py LIBRARY. It exits 1 if a test that passes unpatched does not pass patched.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd

# The files that exercise what the catalogue changes, and a filter on their tests.
SELECTIONS = {
    "darts": (
        [
            "tests/models/forecasting/test_transformer_model.py",
            "tests/models/forecasting/test_TFT.py",
            "tests/models/forecasting/test_ptl_trainer.py",
            "tests/models/forecasting/test_torch_forecasting_model.py",
            "tests/utils/test_utils.py",
        ],
        "",
    ),
    # Every model, with one or two of its losses.
    "pytorch_forecasting": (
        ["tests/test_all_estimators.py"],
        "RMSE or (DeepAR and -NormalDistributionLoss) or (Temporal and QuantileLoss)",
    ),
}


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


@contextmanager
def generated_sales(library):
    """pytorch-forecasting's tests download a table of sales. This puts one with the same columns where they look."""
    path = Path(find_spec(library).origin).with_name("data") / "stallion.parquet"
    if library != "pytorch_forecasting" or path.exists():
        yield
        return
    random, months = np.random.default_rng(0), pd.date_range("2013-01-01", periods=60, freq="MS")
    keys = {"agency": ["Agency_01", "Agency_02"], "sku": ["SKU_01", "SKU_02"], "date": months}
    table = pd.MultiIndex.from_product(keys.values(), names=list(keys)).to_frame(index=False)
    table[REALS] = random.uniform(1, 100, (len(table), len(REALS)))
    table[HOLIDAYS] = random.binomial(1, 0.1, (len(table), len(HOLIDAYS)))
    table.astype({"agency": "category", "sku": "category"}).to_parquet(path)
    try:
        yield
    finally:
        path.unlink()


def outcomes(library, switch, folder):
    files, keywords = SELECTIONS[library]
    home, report = Path(find_spec(library).origin).parent, folder / f"{switch}.xml"
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider", f"--junitxml={report}"]
    variables = {**os.environ, "COMPATSHIM": switch, "COMPATSHIM_STRICT": "on", "OMP_NUM_THREADS": "1"}
    (folder / switch).mkdir()
    with open(folder / f"{switch}.log", "w") as log:
        arguments = [f"--rootdir={home}", "-c", os.devnull, "-k", keywords, *(home / name for name in files)]
        process = subprocess.Popen([*command, *arguments], cwd=folder / switch, env=variables, stdout=log)

    def result():
        process.wait()
        cases = ElementTree.parse(report).iter("testcase")
        verdict = {"failure": "failed", "error": "failed", "skipped": "skipped"}
        return {
            f"{case.get('classname')}::{case.get('name')}": next(
                (verdict[part.tag] for part in case if part.tag in verdict), "passed"
            )
            for case in cases
        }

    return result


def main(library):
    with tempfile.TemporaryDirectory() as folder, generated_sales(library):
        before, after = [wait() for wait in [outcomes(library, switch, Path(folder)) for switch in ("off", "on")]]
    print(library, version(library))
    for label, found in (("unpatched", before), ("patched", after)):
        print(f"  {label}: {dict(sorted(Counter(found.values()).items()))}")
    harmed = [name for name, verdict in before.items() if verdict == "passed" and after.get(name) != "passed"]
    print(*(f"  HARMED: {name}" for name in harmed), sep="\n", end="\n" * bool(harmed))
    return bool(harmed) or "passed" not in before.values()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
