"""Patches: qlib.mlflow_file_store qlib.metrics_race qlib.dnn_scheduler
Needs: torch>=2.6
"""

import json
import os
import sys
import sysconfig
from pathlib import Path

import pytest
from support.jobs import run_job
from support.market import dataset_config, records_config, write_market

pytestmark = pytest.mark.usefixtures("patched")

MLP = {"pt_model_uri": "qlib.contrib.model.pytorch_nn.Net", "pt_model_kwargs": {"input_dim": 2, "layers": [8]}}
GRU = {"pt_model_kwargs": {"d_feat": 2, "hidden_size": 8, "num_layers": 1}}
GENERAL = {"n_epochs": 4, "lr": 0.02, "batch_size": 64, "n_jobs": 0, "seed": 0}
MODELS = {
    "outputs (N, 1)": ("pytorch_general_nn.GeneralPTNN", {**GENERAL, **MLP}, None),
    "outputs (N,)": ("pytorch_general_nn.GeneralPTNN", {**GENERAL, **GRU}, 3),
    "DNN": (
        "pytorch_nn.DNNModelPytorch",
        {
            "max_steps": 60,
            "lr": 0.02,
            "optimizer": "adam",
            "batch_size": 128,
            "seed": 0,
            "pt_model_kwargs": MLP["pt_model_kwargs"],
        },
        None,
    ),
}


@pytest.mark.whole_job
@pytest.mark.parametrize("name", MODELS)
def test_qrun_trains_records_and_backtests(name, tmp_path):
    model, options, steps = MODELS[name]
    task = {
        "model": {"class": f"qlib.contrib.model.{model}", "kwargs": options},
        "dataset": dataset_config(steps),
        "record": records_config(),
    }
    stocks = [f"SH{600000 + number}" for number in range(52 if name == "DNN" else 12)]  # its metric needs 50 a day
    settings = {"provider_uri": str(write_market(tmp_path / "market", stocks)), "kernels": 1}
    (tmp_path / "config.yaml").write_text(json.dumps({"qlib_init": settings, "task": task}))
    qrun = Path(sysconfig.get_path("scripts"), "qrun")
    run_job(tmp_path, sys.executable, "-m", "compatshim", "run", "--", qrun, "config.yaml", HOME=tmp_path)

    def metric(name):
        (path,) = (tmp_path / "mlruns").glob(f"*/*/metrics/{name}")
        return float(path.read_text().split()[1])

    assert metric("IC") > 0.8
    assert metric("1day.excess_return_without_cost.mean") > 0.004


def test_the_users_own_mlflow_setting_wins(tmp_path, monkeypatch):
    import qlib
    from qlib.workflow import R

    qlib.init(provider_uri=".")
    assert "MLFLOW_ALLOW_FILE_STORE" not in os.environ
    monkeypatch.setenv("MLFLOW_ALLOW_FILE_STORE", "false")
    with pytest.raises(Exception, match="maintenance mode"), R.start(uri=f"file:{tmp_path}/refused"):
        pass


def test_other_schedulers_still_refuse_verbose():
    import torch
    from qlib.contrib.model.pytorch_nn import DNNModelPytorch

    optimizer = DNNModelPytorch(GPU=-1).train_optimizer
    with pytest.raises(TypeError, match="verbose"):
        torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, verbose=True)
