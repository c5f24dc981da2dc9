import sys

import pytest
from support.jobs import run_job
from support.sandbox import write

pytestmark = pytest.mark.whole_job

JOB = """
import sys
from compatshim.kit.repro import TWO_PROCESSES
from compatshim.patches.darts._toy import waves
from darts.models import TransformerModel

if __name__ == "__main__":
    import compatshim
    compatshim.apply(strict=True)
    trainer = {**TWO_PROCESSES, "strategy": sys.argv[1], "limit_train_batches": 2}
    series = waves(301)  # so many that the results overflow a pipe
    model = TransformerModel(6, 2, d_model=8, nhead=2, dim_feedforward=8, n_epochs=1, pl_trainer_kwargs=trainer)
    model.fit(series)
    model.save("model.pt")
    forecasts = model.predict(2, series=series)
    loaded = TransformerModel.load("model.pt")
    loaded.trainer_params.update(devices=1, strategy="auto")
    assert forecasts == loaded.predict(2, series=series)
    print("job finished")
"""


@pytest.mark.parametrize("strategy", ["ddp_spawn", "ddp_fork"])
def test_fit_save_and_predict(strategy, tmp_path):
    assert "job finished" in run_job(tmp_path, sys.executable, write(tmp_path / "job.py", JOB), strategy)
