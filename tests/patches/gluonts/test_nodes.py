"""Patches: gluonts.ddp_best_checkpoint"""

import pytest
from support.jobs import run_on_two_nodes
from support.sandbox import write

pytestmark = pytest.mark.whole_job

JOB = """
import errno, os, sys
from compatshim.kit.repro import QUIET, on_all_ranks
from compatshim.patches.gluonts._toy import DATA, estimator

other_node = os.path.abspath(f"../node{1 - int(os.environ['RANK'])}")

def share_no_folder(event, args):
    if event == "open" and str(args[0]).startswith(other_node):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), args[0])

sys.addaudithook(share_no_folder)
output = estimator(max_epochs=3, num_nodes=2, devices=1, strategy="ddp").train_model(DATA)
weights = [weight.tolist() for weight in output.predictor.prediction_net.parameters()]
first, second = on_all_ranks((weights, output.trainer.checkpoint_callback.best_model_path))
assert first == second
print("job finished")
"""


def test_nodes_that_share_no_folder_get_the_same_predictor_and_keep_no_copy(tmp_path):
    (tmp_path / "temp").mkdir()
    outputs = run_on_two_nodes(tmp_path, write(tmp_path / "job.py", JOB), TMPDIR=tmp_path / "temp")
    assert ["job finished" in output for output in outputs] == [True, True]
    assert [path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*.ckpt")] == ["node0"]
