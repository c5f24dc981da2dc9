"""Runs a layer through each of torch's tracers and compilers."""

import torch

WAYS = {
    "eager": lambda layer, inputs: layer,
    "fx": lambda layer, inputs: torch.fx.symbolic_trace(layer),
    "script": lambda layer, inputs: torch.jit.script(layer),
    "trace": lambda layer, inputs: torch.jit.trace(layer, inputs),
    "compile": lambda layer, inputs: torch.compile(layer, backend="eager", fullgraph=True),
    "export": lambda layer, inputs: torch.export.export(layer, inputs).module(),
}


def in_every_way(layer, *inputs):
    """Each way's output, or None where that way fails. Not all work on every torch, even unpatched."""
    outputs = {}
    for name, convert in WAYS.items():
        try:
            outputs[name] = convert(layer, inputs)(*inputs)
        except Exception:
            outputs[name] = None
    assert outputs["eager"] is not None
    return outputs
