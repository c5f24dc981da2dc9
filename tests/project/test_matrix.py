"""The gates against what the release sweep saw."""

import json

import pytest
import report
import results
import sweep
from packaging.version import Version
from plan import CELLS

from compatshim._model.declaration import every_gate
from compatshim._model.gates import AFFECTED, judge

STORED = results.read()
# A new patch is proven by the stacks. The sweep, which takes hours, may follow later.
PATCHES = {key: patch for key, patch in report.PATCHES.items() if report.newest_tested(key)}


def answers(patch_id):
    return [(run[1], run[2]) for run in results.runs(STORED) if run[0] == patch_id and run[2] != "skipped"]


def contradictions(patch_id, gates):
    def predicted(versions):
        outcome = judge(gates, lambda library: versions.get(library.module)).outcome
        return "fixed" if outcome == AFFECTED else outcome

    return [(versions, verdict) for versions, verdict in answers(patch_id) if verdict != predicted(versions)]


@pytest.mark.parametrize("patch_id", PATCHES)
def test_no_gate_contradicts_a_run(patch_id):
    assert any(verdict == "fixed" for _, verdict in answers(patch_id))
    assert not contradictions(patch_id, PATCHES[patch_id].gates)


@pytest.mark.parametrize("patch_id", PATCHES)
def test_runs_lie_close_on_both_sides_of_each_bound(patch_id):
    for gate in every_gate(PATCHES[patch_id].gates):
        seen = {Version(versions.get(gate.library.module, "0")).release for versions, _ in answers(patch_id)}
        for bound in filter(None, (gate.since, gate.fixed)):
            if (patch_id, bound) not in ONE_SIDED:
                major, minor, *_ = edge = Version(bound).release
                assert any(edge <= release < (major, minor + 1) for release in seen), (gate, bound)
                below = (major, minor - 1) if minor else (major - 1,)
                assert any(below <= release < edge for release in seen), (gate, bound)


# Bounds with nothing to run below them.
ONE_SIDED = {
    ("darts.backtest_metric_axes", "0.29"): "0.28 has no metrics for each step",
    ("darts.backtest_parameters_by_component", "0.25"): "0.24 can't predict a likelihood's parameters",
    ("darts.instance_norm_spread", "0.25"): "0.24 has no instance norm",
    ("darts.shap_xgboost", "0.45"): "an older shap fails too, and has no place for each output's base score",
    ("gluonts.rotbaum_saved_untrained", "0.14.3"): "0.14.2 saves no models at all",
    ("qlib.general_nn_loss", "0.9.5.99"): "0.9.5.99 was never released, and 0.9.5 has no wheel for Python 3.9",
    ("torchaudio.forced_align_device_guard", "2.1"): "2.0 has no forced_align",
    ("torchaudio.forced_align_tie", "2.1"): "2.0 has no forced_align",
    ("torchaudio.specaugment_share", "2.1"): "2.0 has no SpecAugment",
}


def test_a_wrong_gate_is_caught():
    (gate,) = PATCHES["torchaudio.lfilter_device_guard"].gates
    assert contradictions("torchaudio.lfilter_device_guard", [gate._replace(fixed="2.2")])


def test_every_planned_run_has_a_result():
    for cell in CELLS:
        planned = PATCHES.keys() & sweep.planned_for(cell)
        assert not planned or "untried" in STORED[cell.name] or STORED[cell.name]["verdicts"].keys() >= planned


SKIPPED_ON_THE_NEWEST = {
    "gluonts.rotbaum_save": "upstream took its fix back in 0.15",
    "torchaudio.ctc_decoder_lm_freed": "from 2.1 the decoder is another package's",
    "torchaudio.masking_not_scriptable": "the newest torch has no TorchScript",
    "torchaudio.resample_traced_length": "the same",
    "torchaudio.rnnt_loss_not_scriptable": "the same",
    "torchaudio.scripted_gradients_lost": "the same",
}


def test_what_is_generated_from_the_results_is_current():
    assert (report.PAGE.read_text(), report.MODULE.read_text()) == (report.render_page(), report.render_module())
    for key, patch in PATCHES.items():
        if key not in SKIPPED_ON_THE_NEWEST:
            assert report.newest_tested(key) == next(every_gate(patch.gates)).library.tested, key


def test_drift_tells_a_needless_patch_from_a_broken_one(sandbox):
    def drift():
        (record,) = json.loads(sandbox.cli("verify", "--json", "fakelib.answer", check=False).stdout)
        return sweep.drift_of(record["verdict"], record["detail"])

    assert drift() == "still needed"
    sandbox.library(core="def answer(): return 'right'")
    assert drift() == "NEEDLESS"
    sandbox.library(core="def renamed(): ...")
    assert drift() == "BROKEN"
