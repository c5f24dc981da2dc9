"""Has MLflow list compatshim among a logged model's requirements if, and only if, the model can't load without it.

MLflow loads the model in a child process, and lists what that imports. A patched child would import compatshim for
every model, or, from an editable install, list it for none.
"""

from __future__ import annotations

import functools
import importlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .. import __version__
from .._model.selection import Selection
from .._startup.variables import IGNORE_AUTO, INHERITED

_IDLE = {"COMPATSHIM": "", INHERITED: "", IGNORE_AUTO: "1"}


def watch_inference(present_selection: Callable[[], Selection | None]) -> None:
    """It stays installed, and passes calls on while compatshim is off."""
    with suppress(ImportError, AttributeError):  # MLflow's tracing package has no models
        module: Any = importlib.import_module("mlflow.utils.environment")
        original = module._infer_requirements
        if "extra_env_vars" not in inspect.signature(original).parameters or hasattr(original, "is_watched"):
            return

        @functools.wraps(original)
        def infer(*args: Any, extra_env_vars: dict[str, str] | None = None, **kwargs: Any) -> Any:
            def with_variables(ours: dict[str, str]) -> Any:
                return original(*args, extra_env_vars={**ours, **(extra_env_vars or {})}, **kwargs)

            if (selection := present_selection()) is None or selection.flags.switch is False:
                return with_variables({})
            try:
                return with_variables(_IDLE)
            except Exception as error:
                if type(error).__name__ == "MlflowTimeoutError":  # the time for both tries is up
                    raise
            found = with_variables({INHERITED: selection.encode()})
            others = [each for each in found if each.partition("=")[0] != "compatshim"]
            return sorted([*others, f"compatshim=={__version__}"])

        vars(infer)["is_watched"] = True
        module._infer_requirements = infer
