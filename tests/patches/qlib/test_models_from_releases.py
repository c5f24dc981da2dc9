"""The models and datasets that earlier releases stored open, and forecast as they did or say why not.

Patches: qlib.nested_loader_columns qlib.fillna qlib.section_processor qlib.section_fields_group
Needs: pyqlib==0.9.6 pandas>=2 pandas<3
"""

import os
import pickle
import sys
from pathlib import Path

import pytest
from support import qlib_tasks, released
from support.jobs import run_job
from support.sandbox import ROOT
from support.serving import told_to_retrain

import compatshim

NESTED, FILLNA, SECTIONS = "qlib.nested_loader_columns", "qlib.fillna", "qlib.section_processor"
pytestmark = pytest.mark.usefixtures("patched")


def store(release, *names, **variables):
    (earlier := Path("release").resolve()).mkdir()
    path = os.pathsep.join(map(str, [released.export(release, earlier), ROOT / "tests"]))
    script = (
        f"import compatshim; assert compatshim.__file__.startswith({str(earlier)!r}); compatshim.apply(strict=True)\n"
        f"from support.qlib_tasks import store; store(*{names})"
    )
    run_job(Path.cwd(), sys.executable, "-c", script, PYTHONPATH=path, **variables)


def forecasts_as_it_did(name, anew):
    model, data, expected = (
        pickle.loads(Path(f"{name}.{part}").read_bytes()) for part in ("model", "dataset", "forecast")
    )
    return model.predict(getattr(qlib_tasks, name)() if anew else qlib_tasks.reloaded(data)).equals(expected)


@pytest.mark.parametrize("release", released.RELEASES)
def test_under_their_defaults(release):
    store(release, "nested", "filled")
    for anew in (False, True):
        with told_to_retrain(NESTED):
            assert forecasts_as_it_did("nested", anew)
        with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={FILLNA}.*COMPATSHIM_ENABLE={FILLNA}"):
            forecasts_as_it_did("filled", anew)
        with compatshim.applied(enable=FILLNA):
            assert forecasts_as_it_did("filled", anew)


def test_with_the_patches_that_came_in_the_second():
    store("0.2.0", "nested", "sections", "only_labels", COMPATSHIM_ENABLE=NESTED)
    assert b"_trained_with_patches" in Path("nested.dataset").read_bytes()
    with told_to_retrain():
        assert forecasts_as_it_did("nested", anew=False) and forecasts_as_it_did("sections", anew=False)
    with compatshim.applied(enable=NESTED):
        assert forecasts_as_it_did("nested", anew=True)
    with told_to_retrain(SECTIONS):
        assert forecasts_as_it_did("sections", anew=True)
    with told_to_retrain("qlib.section_fields_group"):
        assert forecasts_as_it_did("only_labels", anew=True) and forecasts_as_it_did("only_labels", anew=False)
