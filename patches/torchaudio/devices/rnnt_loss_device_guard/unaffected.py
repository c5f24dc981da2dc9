"""Traces the transducer loss with torch.fx, and runs the graph and a pickled copy."""

import pickle

import torch
import torch.fx
import torchaudio
from observed import report
from torchaudio_setup import transducer_batch


class Loss(torch.nn.Module):
    def forward(self, logits, targets, frames, tokens):
        return torchaudio.functional.rnnt_loss(logits, targets, frames, tokens, blank=0)


graph = torch.fx.symbolic_trace(Loss())
copy = pickle.loads(pickle.dumps(graph))
report(graph(*transducer_batch()), [node.name for node in graph.graph.nodes], copy(*transducer_batch()))
