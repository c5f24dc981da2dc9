"""Hands qlib.init the output of `mount` as lines that it can both search as text and decode."""

from __future__ import annotations

import io
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay

BUG = Bug(__name__)


class _Line(str):
    def decode(self, encoding: str = "utf-8") -> str:
        BUG.strikes()
        return str(self)


class _Listing(io.StringIO):
    def readlines(self, hint: int = -1, /) -> list[str]:  # type: ignore[override]
        return [_Line(line) for line in super().readlines(hint)]


def apply(module: ModuleType, patcher: Patcher) -> None:
    def overlay(subprocess: Any) -> Overlay:
        def start(args: Any, *more: Any, **kwargs: Any) -> Any:
            process = subprocess.Popen(args, *more, **kwargs)
            if args == ["mount"] and isinstance(process.stdout, io.TextIOWrapper):
                with process.stdout as pipe:
                    process.stdout = _Listing(pipe.read())
            return process

        return Overlay(subprocess, Popen=start)

    patcher.replace(module, "subprocess", overlay)
