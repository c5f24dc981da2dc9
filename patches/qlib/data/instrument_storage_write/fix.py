"""Moves the stock back to the front of each line that Qlib has written."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _write(original: Any, storage: Any, /, data: Any = None) -> None:
    original(storage, data)
    if not data:
        return
    rows = [line.split("\t") for line in storage.uri.read_text(encoding="utf-8").split("\n") if line]
    if rows and rows[0][0] not in map(str, data):
        BUG.strikes()
        storage.uri.write_text("".join("\t".join([stock, *days]) + "\n" for *days, stock in rows), encoding="utf-8")


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "FileInstrumentStorage"), "_write_instrument", _write, expects=["data"])
