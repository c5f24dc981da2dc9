"""Runs a function as another process would serve a saved model: with compatshim on, held back, or absent."""

import os
import pickle
import sys
import traceback
import warnings
from contextlib import contextmanager

import compatshim
from compatshim._errors import warn_once

WITHOUT_THE_PATCH = ["absent", "idle", "off", "disabled", "left out"]


class Refused(str):
    """The traceback of a function that raised."""


def _arrange(how, patch_id):
    if how in ("absent", "idle", "off"):
        compatshim.revert()
    if how == "absent":
        sys.modules.update(dict.fromkeys(name for name in sys.modules if name.startswith("compatshim")))
    elif how != "idle":
        os.environ.update({"COMPATSHIM": "off"} if how == "off" else {})
        os.environ.update({"COMPATSHIM_ONLY": "torchaudio.*"} if how == "left out" else {})
        compatshim.apply(disable=patch_id if how == "disabled" else ())


def served(function, how, patch_id):
    """Its result in a fork, or a `Refused`."""
    reader, writer = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # the files are the test's own
            _arrange(how, patch_id)
            outcome = True, function()
        except BaseException as error:
            outcome = False, "".join(traceback.format_exception_only(type(error), error))
        try:
            with open(writer, "wb") as pipe:
                pickle.dump(outcome, pipe)
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader, "rb") as pipe:
        has_passed, result = pickle.load(pipe)
    os.waitpid(pid, 0)
    return result if has_passed else Refused(result)


def assert_refused(function, patch_id, ways=WITHOUT_THE_PATCH):
    """Where compatshim is installed, the error must also name the patch and how to turn it on."""
    for how in ways:
        error = served(function, how, patch_id)
        assert isinstance(error, Refused) and "compatshim" in error, (how, error)
        assert how == "absent" or (patch_id in error and "COMPATSHIM=on" in error), (how, error)


@contextmanager
def told_to_retrain(*patch_ids):
    """The block must warn once for each of these patches, and for no other."""
    warn_once.cache_clear()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield
    said = [str(each.message) for each in caught if each.category is compatshim.CompatshimWarning]
    assert len(said) == len(patch_ids), said
    assert all(any(f"{key}," in each and "Retrain" in each for each in said) for key in patch_ids), said


def unpatched():
    return compatshim.applied(only=[])
