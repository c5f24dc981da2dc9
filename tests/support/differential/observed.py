"""What a differential program imports. It records results, Lightning's hooks, and which patches' code ran.

Each goes to a file for this rank, in the folder that OBSERVED_FOLDER names. Without that, `report` prints.
"""

import atexit
import hashlib
import os
import random
import re
import sys
import time

import wrapt

_FOLDER = os.environ.get("OBSERVED_FOLDER")
_unseen = set(os.environ.get("OBSERVED_PATCHES", "").split())


def _record(kind, line):
    rank = os.environ.get("RANK") or os.environ.get("LOCAL_RANK", "main")
    with open(os.path.join(_FOLDER, f"{kind}.{rank}"), "a") as file:
        print(line, file=file)


def _describe(value):
    if hasattr(value, "state_dict"):
        value = value.state_dict()
    if hasattr(value, "all_values"):  # a darts series
        value = [value.time_index, value.all_values()]
    if hasattr(value, "to_numpy"):
        value = [list(map(str, axis)) for axis in getattr(value, "axes", ())] + [value.to_numpy()]
    if hasattr(value, "detach"):
        value = [value.dtype, value.detach().cpu().to(bool if value.dtype is bool else float).numpy()]
    if getattr(value, "ndim", 0):
        content = repr(value.tolist()).encode() if value.dtype == object else value.tobytes()
        return f"{value.dtype}{value.shape} {value.ravel()[:2].tolist()} {hashlib.sha256(content).hexdigest()[:12]}"
    if isinstance(value, dict):
        value = list(value.items())
    return f"[{', '.join(map(_describe, value))}]" if isinstance(value, (list, tuple)) else repr(value)


def report(*values):
    """Record results, to be compared bit for bit."""
    if _FOLDER is None:
        return print(_describe(values))
    _record("results", _describe(values))
    for patch_id in list(_unseen):
        state, codes = _installed(patch_id)
        if state == "not-needed" or (state == "applied" and not codes):  # it changes only data
            _seen(patch_id)


def attributes(model):
    """Its attributes' names, but for the record of which patches were on at its fit."""
    return sorted(vars(model).keys() - {"_fitted_with_patches", "patch_records"})


def _installed(patch_id):
    """A patch's state, and the code objects that it has put in the library's way."""
    from compatshim._runtime.runtime import RUNTIME

    progress = RUNTIME.progress.get(patch_id)
    layers = progress.changes.layers if progress else ()
    functions = [layer.source if layer.is_wrapper else layer.installed for layer in layers]
    for module in [function for function in functions if hasattr(function, "_real")]:
        functions += vars(module).values()
    codes = {getattr(getattr(function, "fget", function), "__code__", None) for function in functions}
    has_run = progress and (progress.has_changed() or progress.changes.found_present)
    # Every fit passes through the code that keeps those records, so that doesn't count.
    own = {code for code in codes - {None} if not re.search(r"/_fitted/|/kit/marks", code.co_filename)}
    return "applied" if has_run else progress and progress.state, own


def _seen(patch_id):
    _record("reached", patch_id)
    _unseen.discard(patch_id)
    if not _unseen:
        sys.settrace(None)


def _trace(frame, event, argument):
    if frame.f_globals.get("__name__", "").startswith("compatshim."):
        for patch_id in list(_unseen):
            if frame.f_code in _installed(patch_id)[1]:
                _seen(patch_id)


def _record_hooks(module):
    """Lightning names every hook to its profiler, which by default does nothing."""
    module.PassThroughProfiler.start = lambda profiler, name: _record("hooks", name)


@atexit.register
def _let_gloo_finish():
    """Older gloo can abort a process that exits straight after a collective."""
    if "LOCAL_RANK" in os.environ:
        time.sleep(0.3)


if _FOLDER is not None:
    random.seed(0)  # the runs with the patches off and on are separate processes, and must draw the same
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(0)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(0)
    for package in ("lightning.pytorch", "pytorch_lightning"):
        wrapt.register_post_import_hook(_record_hooks, f"{package}.profilers.base")
    if opt_ins := os.environ["OBSERVED_OPT_INS"].split():
        import compatshim

        compatshim.apply(enable=opt_ins, strict=True)
    if _unseen:
        sys.settrace(_trace)
