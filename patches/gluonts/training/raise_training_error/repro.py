"""Fail in the second epoch of three."""

from compatshim.kit.repro import require
from typing import Any
from compatshim.patches.gluonts._toy import DATA, estimator
from gluonts.torch.model.estimator import pl


def fail_later(trainer: Any, _: Any) -> None:
    if trainer.current_epoch == 1:
        raise OSError("the disk is full")


failing = estimator(max_epochs=3, callbacks=[pl.callbacks.LambdaCallback(on_train_epoch_start=fail_later)])
raised = None
try:
    failing.train(DATA)
except OSError as error:
    raised = str(error)
require(raised == "the disk is full", "training ended as if it had succeeded")
