"""Each rank saves into its own folder, to upload the file next, and then all save to one path.

Launcher: ranks
"""

import os

import torch
from darts_setup import TWO, linear, waves
from observed import report

model = linear(TWO).fit(waves(2))
folder = f"rank{model.trainer.global_rank}"
os.mkdir(folder)
model.save(f"{folder}/model.pt")
report(sorted(os.listdir(folder)), torch.load(f"{folder}/model.pt").input_chunk_length)
model.save("shared.pt")
