"""Trains and scores models that have enough rows and stocks, or that mend their own finetune.

Patches: qlib.lgb_finetune qlib.small_universe qlib.short_segments qlib.hist_unknown_stocks qlib.default_metric
"""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import torch
from observed import report
from qlib.contrib.model.gbdt import LGBModel
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
from qlib.contrib.model.pytorch_hist import HIST
from qlib.contrib.model.pytorch_nn import DNNModelPytorch
from qlib_setup import dataset, start


class Tunable(LGBModel):
    def _prepare_data(self, dataset, reweighter=None):
        (train, _), (valid, _) = super()._prepare_data(dataset, reweighter)
        train.empty = False
        return train, valid


class OwnLoss(GeneralPTNN):
    def loss_fn(self, pred, label, weight=None):
        return (pred.flatten() - label).pow(2).mean()


start()
data, trees = dataset(), Tunable(num_threads=1, min_data_in_leaf=5)
trees.finetune(data, 2, 0)
report(trees.predict(data), sorted(vars(trees)))

history = {}
linear = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 6, "out_features": 1}}
general = OwnLoss(n_epochs=2, batch_size=40, n_jobs=0, GPU=-1, seed=0, **linear)
general.fit(data, history, save_path="weights.pt")
report(history, general.predict(data), torch.rand(1))

index = pd.MultiIndex.from_product([["2020-01-01"], range(50)])
network = DNNModelPytorch(GPU=-1, scheduler=None, pt_model_kwargs={"input_dim": 6, "layers": (4,)})
report(network.get_metric(torch.randn(50), target=torch.randn(50), index=index))

torch.get_device = lambda tensor: "cpu"
np.save("concepts.npy", np.ones((4, 3)))
hist, rows = HIST(metric="ic", GPU=-1, seed=0, stock2concept="concepts.npy"), data.prepare("train")[:4]
report(hist.test_epoch(rows.iloc[:, :6], rows[["y"]], stock_index=SimpleNamespace(values=np.arange(4))))
