"""Stops a TimeSeriesDataSet from reusing the fits that an earlier one left in the script's dicts.

The dicts are still filled, because a script may read the fits from them, or share them with a validation set.
"""

from __future__ import annotations

import inspect
from contextlib import suppress
from copy import deepcopy
from types import ModuleType
from typing import Any, NamedTuple, NoReturn
from weakref import WeakKeyDictionary

from compatshim import Bug, Patcher
from compatshim.kit.digest import digest
from compatshim.kit.refusal import refusal

from . import models

BUG = Bug(__name__)
check_loaders = models.check_loaders


class _Fit(NamedTuple):
    given: Any
    """A copy of the scaler or encoder from before the fit, or None if the dataset added it."""
    contents: bytes
    """A digest of the fit."""
    series: set[Any]
    first_contents: bytes
    """A digest of the first fit that a dataset left there, which the library would go on using."""


_fits: WeakKeyDictionary[Any, _Fit] = WeakKeyDictionary()


def _refuse(name: str) -> NoReturn:
    message = (
        f"An earlier TimeSeriesDataSet left its fit of {name!r} in the scalers or categorical_encoders that you "
        "passed, and it is unclear whether this one should use it. To share a dataset's fits, use "
        "TimeSeriesDataSet.from_dataset. To fit anew, pass new dicts with new scalers and encoders."
    )
    raise ValueError(refusal("pytorch_forecasting.scalers_argument_mutated", message))


class _Argument:
    """One of the script's dicts, for the length of one call."""

    def __init__(self, given: dict[str, Any], shares: bool) -> None:
        self.given, self.leftovers = given, {}
        for name, each in given.items():
            with suppress(TypeError):  # None, or another object that can't be a key
                if each in _fits and _fits[each].contents == digest(each):  # or else the script has fitted it since
                    self.leftovers[name] = _fits[each]
        self.refits = bool(self.leftovers) and not shares
        self.before = deepcopy(given)
        if self.refits:
            for name, fit in self.leftovers.items():
                self.before[name] = fit.given
                if fit.given is None:
                    del self.before[name]
        self.fitted = deepcopy(self.before) if self.refits else given

    def leftovers_in_use(self) -> dict[str, _Fit]:
        """The codes of group ids reach no model, so their encoders don't count."""
        return {
            name: fit
            for name, fit in self.leftovers.items()
            if name in self.fitted and not name.startswith("__group_id__")
        }

    def replacements(self) -> set[tuple[bytes, bytes]]:
        """The digests of each first fit that this dataset doesn't use, and of the one that it does."""
        pairs = ((fit.first_contents, digest(self.fitted[name])) for name, fit in self.leftovers_in_use().items())
        return {(first, own) for first, own in pairs if first != own}

    def check(self, series: set[Any]) -> None:
        for name, fit in self.leftovers_in_use().items():
            if self.refits and fit.series & series and digest(self.fitted[name]) != fit.contents:
                _refuse(name)  # other rows of the same series: a validation set, or a new training set
            if not (self.refits or fit.contents == fit.first_contents or fit.series & series):
                _refuse(name)  # its training set's fit has been replaced

    def leave_fits(self, series: set[Any]) -> None:
        for name, each in self.fitted.items():
            with suppress(TypeError):
                if name in self.before and vars(each).keys() == vars(self.before[name]).keys():
                    continue  # it came fitted
                own = self.given.setdefault(name, each)
                own.__dict__ = dict(vars(each))
                contents = digest(own)
                first = self.leftovers[name].first_contents if name in self.leftovers else contents
                _fits[own] = _Fit(self.before.get(name), contents, series, first)


def apply(module: ModuleType, patcher: Patcher) -> None:
    dataset_class = patcher.expect(module, "TimeSeriesDataSet")
    signature = inspect.signature(patcher.expect(dataset_class, "__init__", models.ARGUMENTS))

    def construct(original: Any, dataset: Any, /, *args: Any, **kwargs: Any) -> None:
        call = signature.bind(dataset, *args, **kwargs)
        passed = call.arguments
        # A dataset for validation or prediction needs its training set's fits.
        shares = bool(passed.get("predict_mode")) or passed.get("min_prediction_idx") is not None
        arguments = {name: _Argument(passed[name], shares) for name in models.ARGUMENTS if passed.get(name)}
        passed.update({name: argument.fitted for name, argument in arguments.items()})
        original(*call.args, **call.kwargs)
        if not arguments:
            return
        series = set(passed["data"][dataset.group_ids].drop_duplicates().itertuples(index=False, name=None))
        if replacements := {pair for argument in arguments.values() for pair in argument.replacements()}:
            models.replaced.update(replacements)
            BUG.strikes()
        for argument in arguments.values():
            argument.check(series)
        for name, argument in arguments.items():
            argument.leave_fits(series)
            setattr(dataset, name, deepcopy(argument.fitted))  # later fits must not reach it

    patcher.wrap(dataset_class, "__init__", construct)
