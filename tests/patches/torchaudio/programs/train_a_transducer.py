"""Trains a layer with the transducer loss on the CPU, and meets the loss's own error.

Patches: torchaudio.rnnt_loss_device_guard
"""

import torch
import torchaudio
from observed import report
from torchaudio_setup import transducer_batch

features, *labels = transducer_batch()
joiner, criterion = torch.nn.Linear(5, 4), torchaudio.transforms.RNNTLoss(blank=0)
optimizer = torch.optim.SGD(joiner.parameters(), lr=0.1)
for _ in range(3):
    optimizer.zero_grad()
    loss = criterion(joiner(features), *labels)
    loss.backward()
    optimizer.step()
    report(loss.detach(), joiner.weight.detach().clone())
try:
    criterion(joiner(features), *(label.long() for label in labels))
except RuntimeError as error:
    report("int32" in str(error))
