"""Validates on 40 rows in batches of 40, with a train_epoch of its own."""

from observed import attributes, report
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
from qlib_setup import dataset


class OwnLoss(GeneralPTNN):
    def loss_fn(self, pred, label, weight=None):
        return (pred.flatten() - label).pow(2).mean()

    def train_epoch(self, data_loader):
        self.seen = len(data_loader), self.fitted
        super().train_epoch(data_loader)


linear = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 6, "out_features": 1}}
model, history = OwnLoss(n_epochs=1, batch_size=40, n_jobs=0, GPU=-1, seed=0, **linear), {}
model.fit(dataset(), history, save_path="weights.pt")
report(history, model.dnn_model, model.seen, attributes(model))
