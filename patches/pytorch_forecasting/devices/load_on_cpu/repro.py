"""Save a checkpoint from a simulated GPU, and load it in a process that has none."""

import sys

from compatshim.kit.repro import QUIET, continue_without_gpu, require, require_simulated_gpus
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import torch
from lightning.pytorch import Trainer
from pytorch_forecasting import TemporalFusionTransformer

frame = sales(range(3))
if sys.argv[1:] != ["load"]:
    require_simulated_gpus()
    training = dataset(frame)
    model = tft(training)
    trainer = Trainer(max_steps=2, enable_checkpointing=False, **QUIET)
    trainer.fit(model, training.to_dataloader(True, 16))  # on the CPU, because simulated kernels compute nothing
    torch.save(model.predict(frame, trainer_kwargs=dict(QUIET)), "expected.pt")
    model.to("cuda:0")
    trainer.save_checkpoint("model.ckpt")
    continue_without_gpu("load")

loaded = TemporalFusionTransformer.load_from_checkpoint("model.ckpt", map_location="cpu")
require(loaded.predict(frame, trainer_kwargs=dict(QUIET)).equal(torch.load("expected.pt")), "the forecast changed")
