"""Keeps the batches for the epoch's file, and writes the whole result to it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)


def _write_batch(original: Any, writer: Any, /, *args: Any, **kwargs: Any) -> None:
    records = {name: each for name, each in vars(writer).items() if isinstance(each, list) and name.startswith("_")}
    original(writer, *args, **kwargs)
    if writer.interval.on_epoch:
        BUG.strikes()
        vars(writer).update(records)


def _write_epoch(
    original: Any, writer: Any, /, trainer: Any, pl_module: Any, predictions: Any, batch_indices: Any
) -> Any:
    has_more = writer.return_x or writer.return_index or writer.return_decoder_lengths or writer.return_y
    if has_more and predictions is writer._output:
        BUG.strikes()
        predictions = writer._result
    return original(writer, trainer, pl_module, predictions, batch_indices)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(writer := patcher.expect(module, "PredictCallback"), "write_on_batch_end", _write_batch)
        patcher.wrap(writer, "write_on_epoch_end", _write_epoch, expects=["pl_module", "predictions", "batch_indices"])
        patcher.add(writer, "_keeps_written_batches", True)  # ddp_predict then gathers them
