"""Makes a tensor's GPU the current one for the length of a block, in Python and in TorchScript.

TorchScript compiles this file, so it keeps to what TorchScript understands.
"""

from collections.abc import Callable
from typing import Any

import torch

from compatshim import Bug, NotNeeded, Patcher

from .._compiled import forget_compiled_functions


def is_real(tensor: torch.Tensor) -> bool:
    """False for the stand-ins that tracers pass, so that they record the same graph as without the guard."""
    if torch.jit.is_scripting():
        return True
    else:  # TorchScript skips this branch only if it is an `else`
        return isinstance(tensor, torch.Tensor) and not _is_fake(tensor)


def is_on_a_gpu(tensor: torch.Tensor) -> bool:
    return is_real(tensor) and bool(tensor.is_cuda)


def _is_fake(tensor: Any) -> bool:
    return type(tensor).__name__ in ("FakeTensor", "FunctionalTensor")


def striking_off_current_device(bug: Bug) -> Callable[[int], None]:
    """A function that takes the index of the data's GPU, and strikes unless that GPU is the current one.

    TorchScript can't call it, so scripted code is guarded but reports no strike.
    """

    def note_device(index: int) -> None:
        if index != torch.cuda.current_device():
            bug.strikes()

    # torch.compile then calls it once, as it compiles, and leaves it out of the graph.
    note_device._dynamo_marked_constant = True  # type: ignore[attr-defined]
    return note_device


class CurrentDevice:
    """For TorchScript, where `with torch.cuda.device(...)` doesn't restore the device. This does.

    Python code uses torch's own, which torch.compile understands.
    """

    def __init__(self, index: int) -> None:
        self.index = index
        self.previous = -1

    def __enter__(self) -> None:
        self.previous = torch.cuda._exchange_device(self.index)

    def __exit__(self, kind: Any, value: Any, traceback: Any) -> None:
        torch.ops.cuda._set_device(self.previous)


def prepare(patcher: Patcher) -> None:
    """What every guard does before it replaces a function."""
    if torch.version.cuda is None and getattr(torch.version, "hip", None) is None:
        raise NotNeeded("torch is a CPU-only build")
    patcher.expect(torch.cuda, "_exchange_device")
    forget_compiled_functions()
    patcher.on_revert(forget_compiled_functions)


def never_compiled_alone(function: Any) -> Any:
    """torch.compile may trace `function` as part of its caller, but doesn't start compiling at it.

    When it gives up on a caller, it tries again in each Python function that the caller calls. In the guard it would
    then fail on an operator that it can't trace, and that it never meets without the guard.
    """
    frames = torch._C._dynamo.eval_frame  # not torch._dynamo, which takes seconds to import
    if hasattr(frames, "set_code_exec_strategy"):
        skip = frames._FrameAction.SKIP
        frames.set_code_exec_strategy(function.__code__, frames._FrameExecStrategy(skip, skip))
    else:
        frames.skip_code(function.__code__)
    return function


def guard_operator(patcher: Patcher, name: str, guard: Callable[[Any], Any]) -> None:
    """For public functions with no inner global: they look the operator up in `torch.ops` on each call."""

    def replace(operator: Any) -> Any:
        guarded = never_compiled_alone(guard(operator))
        # torch.fx finds the operator by its name, and so records this function. It must pass for the operator.
        guarded.__module__, guarded.__name__, guarded.__qualname__ = operator.__module__, name, name
        for attribute in ("overloads", "default", "op", "_qualified_op_name", "_op", "_overload_names"):
            setattr(guarded, attribute, getattr(operator, attribute))
        return guarded

    patcher.replace(torch.ops.torchaudio, name, replace)
