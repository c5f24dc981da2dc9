"""Load a checkpoint from memory."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import io
import os
import torch

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # the checkpoint is the script's own
model, file = tft(dataset(sales([0]))), io.BytesIO()
checkpoint = {
    "state_dict": model.state_dict(),
    "hyper_parameters": dict(model.hparams),
    "pytorch-lightning_version": "2.0.0",
}
model.on_save_checkpoint(checkpoint)
torch.save(checkpoint, file)
file.seek(0)
loaded = type(model).load_from_checkpoint(file)
require(loaded.output_layer.weight.equal(model.output_layer.weight), "the weights differ")
