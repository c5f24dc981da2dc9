"""Subclasses GeneralPTNN for three outputs with a weight each, and traces its loss with torch.fx.

Needs: pyqlib>=0.9.6
"""

import torch
from observed import report
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
from qlib_setup import dataset, start


class ThreeHorizons(GeneralPTNN):
    def loss_fn(self, pred, label, weight=None):
        return self.mse(pred, torch.stack([label, 2 * label, 3 * label], 1), torch.tensor([1.0, 0.5, 0.25]))


start()
network = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 6, "out_features": 3}}
model = ThreeHorizons(n_epochs=2, lr=0.05, batch_size=20, n_jobs=0, seed=0, **network)
model.fit(dataset(), save_path="weights.pt")
traced = torch.fx.symbolic_trace(lambda pred, label, weight: model.mse(pred, label, weight))
report(model.dnn_model.weight.detach(), traced.code, traced(torch.rand(4, 3), torch.rand(4, 3), torch.rand(3)))
