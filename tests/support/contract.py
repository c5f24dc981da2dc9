"""The contract that every patch keeps. Usage: contract.py LIBRARY. Prints the outcomes as JSON.

Each check needs a process of its own. They are forked, so that the heavy imports happen once.
"""

import importlib
import json
import os
import pickle
import pkgutil
import sys
import traceback
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

import compatshim
from compatshim import _layers
from compatshim._catalogue import load_declaration
from compatshim._flags import find_patches
from compatshim.patches._overlay import Overlay

LIBRARY = sys.argv[1]
FOLDERS = {key: folder for key, folder in find_patches().items() if key.startswith(f"{LIBRARY}.")}
WATCHED = (LIBRARY, "lightning", "pytorch_lightning", "torchmetrics", "torch.serialization", "torch.optim")
ADDED = ("info", "AudioMetaData", "backend", "_backend_args")


def state(patch_id):
    return next(record.state for record in compatshim.status() if record.id == patch_id)


def import_targets(patch_id):
    modules = []
    for target in load_declaration(FOLDERS[patch_id]).targets:
        parent = target.rpartition(".")[0]
        if not parent:
            modules.append(importlib.import_module(target))
        elif Path(find_spec(LIBRARY).origin).parent.parent.joinpath(*parent.split(".")).is_dir():
            children = pkgutil.iter_modules(importlib.import_module(parent).__path__, f"{parent}.")
            modules += [importlib.import_module(child.name) for child in children if fnmatch(child.name, target)]
    return modules


def snapshot():
    """Every function, class and module that the libraries' modules and classes hold, by identity."""
    owners = [module for name, module in list(sys.modules.items()) if name.startswith(WATCHED) and module]
    owners += [
        value for module in owners for value in vars(module).values() if type(value).__mro__[-2:] == (type, object)
    ]
    if LIBRARY == "torchaudio":
        owners.append(sys.modules["torch"].ops.torchaudio)
        for name in ("rnnt_loss", "rnnt_loss_forward", "forced_align"):  # an operator appears on first use
            getattr(owners[-1], name, None)
    if "mlflow" in sys.modules:
        owners.append(getattr(sys.modules["mlflow.environment_variables"], "MLFLOW_ALLOW_FILE_STORE", Path))
    return {
        (id(owner), name): value
        for owner in owners
        for name, value in list(vars(owner).items())
        if callable(value)
        or issubclass(type(value), (classmethod, staticmethod, property, type(sys)))
        or (name == "default" and type(value) is bool)
    }


def differences(before):
    after = snapshot()
    owners = {owner for owner, _ in before}
    # Names also appear as submodules are imported, so only those that a patch may add count.
    added = {key for key in after.keys() - before.keys() if key[0] in owners}
    keys = before.keys() | {key for key in added if key[1] in ADDED or hasattr(after[key], "__wrapped__")}
    return {key for key in keys if before.get(key) is not after.get(key)}


def changed_attributes():
    return {(getattr(stack[0].owner, "__name__", ""), stack[0].name): stack for stack in _layers.stacks.values()}


def check_pickling():
    for stack in changed_attributes().values():
        owner, name = stack[0].owner, stack[0].name
        if type(owner).__name__ == "_OpNamespace" or name == "__init_subclass__":
            continue  # neither pickles unpatched
        value = getattr(owner, name)
        if callable(value) or isinstance(value, Overlay):
            saved = pickle.dumps(value)
            assert b"compatshim" not in saved, (owner, name)
            assert pickle.loads(saved) == value or pickle.loads(saved).__name__ == value.__name__, (owner, name)


def before_import():
    compatshim.apply(only=list(FOLDERS), strict=True)
    assert LIBRARY not in sys.modules
    assert {state(patch_id) for patch_id in FOLDERS} <= {"pending", "not-needed"}
    for patch_id in FOLDERS:
        import_targets(patch_id)
    assert {state(patch_id) for patch_id in FOLDERS} <= {"applied", "not-needed"}
    check_pickling()
    for patch_id in FOLDERS:  # not the reverse of the order in which they stacked
        compatshim.revert(patch_id)
    assert not changed_attributes()


def after_import(patch_id):
    modules = import_targets(patch_id)
    original = snapshot()
    compatshim.apply(only=patch_id, strict=True)
    if state(patch_id) == "not-needed":
        assert not differences(original)
        return
    assert state(patch_id) == "applied" and differences(original)
    patched, attributes = snapshot(), changed_attributes().keys()
    compatshim.apply(only=patch_id, strict=True)
    assert not differences(patched), "applying twice changed something"
    check_pickling()
    compatshim.revert()
    assert not differences(original), "revert was not exact"

    compatshim.apply(only=patch_id, strict=True)
    for module in modules:
        importlib.reload(module)
    live = {key for key, stack in changed_attributes().items() if len(stack) == 1 and stack[0].is_on_top()}
    assert state(patch_id) == "applied" and attributes <= live, "reload lost a change, or doubled one"
    for module in modules:
        for name, value in vars(module).items():
            for attribute in [
                attribute for owner, attribute in attributes if owner == name and value.__module__ == module.__name__
            ]:
                assert (id(value), attribute) in _layers.stacks, f"the reloaded {name} is not patched"
    compatshim.revert()
    assert not changed_attributes()


def forked(check, *arguments):
    reader, writer = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            check(*arguments)
            os.write(writer, b"passed")
        except BaseException:
            os.write(writer, traceback.format_exc().encode()[-4000:])
        os._exit(0)
    os.close(writer)
    os.waitpid(pid, 0)
    return os.read(reader, 8000).decode()


importlib.import_module("torch")
outcomes = {"before import": forked(before_import)}
for key in FOLDERS:
    import_targets(key)
outcomes.update({key: forked(after_import, key) for key in FOLDERS})
print("\n" + json.dumps(outcomes))
