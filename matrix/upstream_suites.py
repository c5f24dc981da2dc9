"""Which of each library's own tests `make no-harm` runs, and where they come from."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Callable, NamedTuple

QLIB_REPOSITORY = "https://github.com/microsoft/qlib"


def in_wheel(library, cache):
    return Path(find_spec(library).origin).parent


def in_sdist(library, cache):
    def download(scratch):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", f"--no-binary={library}"]
        subprocess.run([*pip, f"--dest={scratch}", f"{library}=={version(library)}"], check=True)
        (archive,) = scratch.iterdir()
        subprocess.run(["tar", "-xf", archive, "-C", scratch, "--strip-components=1"], check=True)

    return _kept(cache / f"{library}-{version(library)}", "test", download)


def in_qlib_repository(library, cache):
    """Qlib publishes no sdist. QLIB_REPOSITORY names another address, or a clone that has the release's tag."""

    def clone(scratch):
        git = ["git", "-c", "advice.detachedHead=false", "clone", "--quiet", "--depth=1"]
        source = os.environ.get("QLIB_REPOSITORY", QLIB_REPOSITORY)
        subprocess.run([*git, f"--branch=v{version('pyqlib')}", source, scratch], check=True)

    return _kept(cache / f"{library}-{version('pyqlib')}", "tests", clone)


def _kept(home, tests, fill):
    """Keep only the folder of tests, so that they import the installed library and not the source beside them."""
    if not (home / tests).exists():
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home) as scratch:
            fill(Path(scratch))
            shutil.move(Path(scratch, tests), home / tests)
    return home


class Suite(NamedTuple):
    home: Callable
    paths: list
    left_out: tuple = ()
    """Files and folders under `paths`, and tests as `FILE::NAME`."""


SUITES = {
    "pytorch_forecasting": Suite(in_wheel, ["."]),
    "darts": Suite(in_wheel, ["tests"], ("tests/datasets/test_dataset_loaders.py",)),  # which downloads them all
    # All but those for MXNet, for other packages' models (R's among them), for SageMaker, and those that download.
    "gluonts": Suite(
        in_sdist,
        ["test"],
        (
            "test/mx",
            "test/paper_examples",
            "test/ext",
            "test/nursery",
            "test/shell",
            "test/ev/test_metrics_compared_to_previous_approach.py",
            "test/dataset/test_train_test_data_leakage.py",
        ),
    ),
    # All that need neither downloaded market data nor the `rl` extra, but for one that only times mlflow.
    "qlib": Suite(
        in_qlib_repository,
        [
            "tests/misc/test_index_data.py",
            "tests/misc/test_sepdf.py",
            "tests/misc/test_utils.py",
            "tests/ops/test_elem_operator.py::TestElementOperator",
            "tests/test_contrib_model.py",
            "tests/test_structured_cov_estimator.py",
        ],
    ),
}

# For old releases on today's dependencies.
OLD_SUITES = {
    "darts": SUITES["darts"],
    # These fit distributions to samples for minutes.
    "gluonts": SUITES["gluonts"]._replace(
        left_out=(*SUITES["gluonts"].left_out, "test/torch/modules/test_torch_distribution_inference.py")
    ),
}
