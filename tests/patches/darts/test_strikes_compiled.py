"""A fix may say that its bug strikes from inside code that torch.compile traces.

Needs: torch>=2.1
"""

import pytest
import torch

import compatshim
from compatshim._patching.strikes import STRIKES, STRUCK, Owner

BUG = compatshim.Bug(__name__)
ID = "example.compiled"


@pytest.fixture(autouse=True)
def _own_log(monkeypatch):
    monkeypatch.setattr(STRIKES, "_records", {})
    monkeypatch.setitem(STRIKES._owners, __name__, Owner(ID, STRUCK, None))


def doubled(batch):
    if len(batch) > 1:
        BUG.strikes()
    return batch * 2


def test_a_strike_is_recorded_and_does_not_break_the_graph():
    compiled = torch.compile(doubled, fullgraph=True, backend="eager")
    assert compiled(torch.ones(1)).tolist() == [2]
    assert not compatshim.strikes()
    assert compiled(torch.ones(3)).tolist() == [2, 2, 2]
    assert [strike.id for strike in compatshim.strikes()] == [ID]
