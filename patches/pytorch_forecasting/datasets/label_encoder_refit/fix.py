"""Closes the gap that a second fit leaves in a label encoder's codes, and decodes past the gap of an old encoder."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark
from compatshim.kit.refusal import refusal

from .._inputs import InputFix, keep_in_agreement

BUG = Bug(__name__)
MARK = Mark("pytorch_forecasting.label_encoder_refit")
_FIRST_MOVED = "_code_skipped_with_bug"
"""On a corrected encoder: from this code on, upstream's are larger by 1."""


def _gap(encoder: Any) -> int | None:
    """The one code that it skips, if so."""
    classes = getattr(encoder, "classes_", None)
    if not (isinstance(classes, dict) and classes and next(reversed(classes.values())) == len(classes)):
        return None
    skipped = next(place for place, code in enumerate(classes.values()) if place != code)
    return skipped if list(classes.values())[skipped:] == list(range(skipped + 1, len(classes) + 1)) else None


def _fit(original: Any, encoder: Any, /, *args: Any, **kwargs: Any) -> Any:
    earlier = vars(encoder).get("classes_")
    known = len(earlier or ())
    result = original(encoder, *args, **kwargs)
    if encoder.classes_ is not earlier:  # it has started anew
        vars(encoder).pop(_FIRST_MOVED, None)
    elif len(encoder.classes_) > known and encoder.add_nan and _gap(encoder) == known:
        BUG.strikes()
        encoder.classes_.update({label: code - 1 for label, code in encoder.classes_.items() if code > known})
        vars(encoder).setdefault(_FIRST_MOVED, known)
    return result


def _decode(original: Any, encoder: Any, /, y: Any) -> Any:
    skipped = _gap(encoder) if encoder.add_nan else None
    if skipped is not None and y.max() > skipped:
        BUG.strikes()
        y = np.asarray(y) - (np.asarray(y) > skipped)
    return original(encoder, y)


def _feeds_codes_from(dataset: Any, first_code: Callable[[Any], int | None]) -> bool:
    """Whether an input or a target has codes from that of its encoder on."""
    inputs = list(map(dataset.get_transformer, dataset.flat_categoricals))
    for key, encoders in (("categoricals", inputs), ("target", dataset.target_normalizers)):
        for place, encoder in enumerate(encoders):
            if getattr(encoder, "add_nan", False) and (first := first_code(encoder)) is not None:
                codes = dataset.data[key][place] if key == "target" else dataset.data[key][:, place]
                if codes.max() >= first:
                    return True
    return False


def _is_needed(dataset: Any) -> bool:
    # global_embeddings may have given it an old model's codes.
    return _feeds_codes_from(dataset, lambda encoder: None if _gap(encoder) else vars(encoder).get(_FIRST_MOVED))


def _with_bug(dataset: Any) -> Any:
    if not _is_needed(dataset):
        return dataset
    message = (
        "This model was trained with an encoder that skipped a code at its second fit, and this dataset's skips none. "
        "Retrain it, or use TimeSeriesDataSet.from_parameters with its checkpoint's dataset_parameters."
    )
    raise ValueError(refusal(MARK.patch_id, message))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(encoder := patcher.expect(module, "NaNLabelEncoder"), "fit", _fit)
    patcher.wrap(encoder, "inverse_transform", _decode, expects=["y"])


def guard(module: ModuleType, patcher: Patcher) -> None:
    keep_in_agreement(
        module, patcher, InputFix(MARK, _is_needed, lambda each: _feeds_codes_from(each, _gap), _with_bug)
    )
