"""Sets the device of ADARNN's network by name, and takes its transfer loss."""

import torch
from observed import report
from qlib.contrib.model.pytorch_adarnn import ADARNN
from qlib_setup import start

start()
network = ADARNN(hidden_size=4, len_seq=5, seed=0, GPU=-1).model
network.device, network.trans_loss = "cpu", "coral"
output, loss, _ = network.forward_pre_train(torch.rand(4, 5, 6))
report(output.detach(), loss.detach())
