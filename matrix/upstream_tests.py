"""Runs the tests that a library's wheel ships, unpatched and then with every default patch on.

Usage: upstream_tests.py LIBRARY. It exits 1 if a test that passes unpatched does not pass patched.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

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
    # Every model, with one loss of each kind.
    "pytorch_forecasting": (
        ["tests/test_all_estimators.py"],
        "RMSE or QuantileLoss or -NormalDistributionLoss or CrossEntropy",
    ),
}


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
    with tempfile.TemporaryDirectory() as folder:
        before, after = [wait() for wait in [outcomes(library, switch, Path(folder)) for switch in ("off", "on")]]
    print(library, version(library))
    for label, found in (("unpatched", before), ("patched", after)):
        print(f"  {label}: {dict(sorted(Counter(found.values()).items()))}")
    harmed = [name for name, verdict in before.items() if verdict == "passed" and after.get(name) != "passed"]
    print(*(f"  HARMED: {name}" for name in harmed), sep="\n", end="\n" * bool(harmed))
    return bool(harmed) or "passed" not in before.values()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
