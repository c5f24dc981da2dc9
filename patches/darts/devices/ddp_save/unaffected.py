"""Each rank saves into its own folder, so no two write the same file.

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
report(sorted(os.listdir(folder)), torch.load(f"{folder}/model.pt", weights_only=False).input_chunk_length)
