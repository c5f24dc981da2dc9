"""Prepares its data in the form that finetune expects."""

from observed import report
from qlib.contrib.model.gbdt import LGBModel
from qlib_setup import dataset


class Tunable(LGBModel):
    def _prepare_data(self, dataset, reweighter=None):
        (train, _), (valid, _) = super()._prepare_data(dataset, reweighter)
        train.empty = False
        return train, valid


data, model = dataset(), Tunable(num_threads=1, min_data_in_leaf=5)
model.finetune(data, 2, 0)
report(model.predict(data), sorted(vars(model)))
