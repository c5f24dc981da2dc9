"""Saves and loads its own objects, whose `device` and `use_gpu` describe another machine.

Patches: qlib.load_on_cpu
"""

from pathlib import Path

import torch
from observed import report
from qlib.model.base import Model
from qlib.utils.objm import FileManager
from qlib.utils.serial import Serializable
from qlib_setup import start


class Job(Serializable):
    def __init__(self):
        self.device, self.use_gpu = "cuda:1", True

    def __setstate__(self, state):
        report("rebuilt")
        super().__setstate__(state)


class Scorer(Job, Model):
    def __init__(self):
        super().__init__()
        self.network = torch.nn.Linear(2, 1)

    def predict(self):
        return self.network(torch.ones(2)).detach()


start()
Job().to_pickle("job.pkl")
Path("store").mkdir()
store = FileManager("store")
store.save_obj(Scorer(), "scorer")
job, scorer = Job.load("job.pkl"), store.load_obj("scorer")
report(job.device, job.use_gpu, scorer.device, scorer.use_gpu, scorer.predict())
