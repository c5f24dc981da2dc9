"""Fail in the second epoch of three. The script must hear of it, by an error or by a warning."""

from compatshim.kit.repro import require
import warnings
from typing import Any
from compatshim.patches.gluonts._toy import DATA, estimator
from gluonts.torch.model.estimator import pl


def fail_later(trainer: Any, _: Any) -> None:
    if trainer.current_epoch == 1:
        raise OSError("the disk is full")


failing = estimator(max_epochs=3, callbacks=[pl.callbacks.LambdaCallback(on_train_epoch_start=fail_later)])
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    try:
        failing.train(DATA)
    except OSError as error:
        warnings.warn(f"OSError: {error}", stacklevel=1)
require(any("OSError: the disk is full" in str(each.message) for each in caught), "the error went unreported")
