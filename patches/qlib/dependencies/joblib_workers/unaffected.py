"""Gives joblib's workers the old name of their settings itself, and then loads market data.

Needs: joblib>=1.5
"""

from pathlib import Path

import joblib
from observed import report
from qlib.data import D
from qlib_setup import start
from support.market import STOCKS, write_market

build = joblib.Parallel.__init__


def build_with_alias(self, *args, **kwargs):
    build(self, *args, **kwargs)
    self._backend_args = self._backend_kwargs


joblib.Parallel.__init__ = build_with_alias
start(provider=write_market(Path("market"), STOCKS[:2]))
report(D.features(STOCKS[:2], ["$close", "Mean($close, 5)"]))
