"""A subclass uses a lambda once and doesn't keep it. The model is then pickled and copied.

Patches: pytorch_forecasting.global_embeddings
"""

import copy
import pickle

import pytorch_forecasting as pf
import torch
from observed import report
from pytorch_forecasting_setup import dataset, tft


class Initialised(pf.TemporalFusionTransformer):
    def __init__(self, **kwargs):
        initialise = kwargs.pop("initialise")
        super().__init__(**kwargs)
        for store in (self.hparams, self._hparams_initial):
            store.pop("initialise", None)
        initialise(self.output_layer.weight)


model = tft(dataset(), Initialised, initialise=lambda weight: torch.nn.init.ones_(weight))
report(pickle.loads(pickle.dumps(model)), copy.deepcopy(model))
