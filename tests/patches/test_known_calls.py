"""The calls that an audit watches for bugs with no patch exist in the real libraries."""

import importlib
import inspect
from functools import reduce

from compatshim._model.triage import unpatched_bugs
from compatshim._startup import Flags

# These libraries are left out of the stacks.
ABSENT = ("prophet", "neuralforecast", "huggingface_hub", "safetensors")


def test_each_call_and_its_argument_exist(stack, patched):
    bugs = [bug for bug in unpatched_bugs(Flags().catalogues).values() if bug.library.module in stack.importable]
    for call in (call for bug in bugs if bug.affects() for call in bug.calls):
        try:
            function = reduce(getattr, call.name.split("."), importlib.import_module(call.module))
        except ModuleNotFoundError as error:
            assert error.name in ABSENT, call
        else:
            assert not call.condition or call.condition.partition(".")[0] in inspect.signature(function).parameters
