"""Bugs that strike at a later call than the one that their fix changes, and strikes in compiled code.

Patches: pytorch_forecasting.composite_loss_mutated pytorch_forecasting.trainer_kwargs pytorch_forecasting.tft_float16
Patches: pytorch_forecasting.tft_no_future_inputs
Needs: pytorch-forecasting>=1.1 torch>=2.6
"""

import pickle

import pytest
import torch
from pytorch_forecasting.metrics import MAE, RMSE
from pytorch_forecasting.models.temporal_fusion_transformer import sub_modules
from support.forecasting import QUIET, dataset, sales, tft

import compatshim

pytestmark = pytest.mark.usefixtures("patched")


def counter(name):
    """A function that gives the patch's strikes from now on."""

    def total():
        return sum(each.count for each in compatshim.strikes() if each.id == f"pytorch_forecasting.{name}")

    start = total()
    return lambda: total() - start


def test_a_composite_loss_strikes_when_the_operand_is_used_again():
    strikes, batch = counter("composite_loss_mutated"), (torch.full((2, 3), 5.0), torch.full((2, 3), 3.0))
    base = MAE() + RMSE()
    assert ((base * 10)(*batch), strikes()) == (40, 0)
    assert (base(*batch), strikes()) == (4, 1)
    content = pickle.dumps(base)
    assert b"compatshim" not in content
    assert pickle.loads(content)(*batch) == 4


def test_trainer_settings_strike_at_their_second_use():
    data, settings = dataset(sales([0]), predict_mode=True), dict(QUIET)
    strikes, model = counter("trainer_kwargs"), tft(data)
    for expected in (0, 1):
        model.predict(data, trainer_kwargs=settings)
        assert strikes() == expected


def test_float16_attention_strikes_within_one_graph():
    strikes, x, mask = counter("tft_float16"), torch.randn(2, 3, 4).half(), torch.ones(2, 3, 3).triu(1).bool()
    attention = sub_modules.ScaledDotProductAttention()
    found = torch.compile(attention, backend="eager", fullgraph=True)(x, x, x, mask)
    assert strikes()
    torch.testing.assert_close(found, attention(x, x, x, mask))


def test_a_selection_among_no_inputs_compiles_to_one_graph():
    selection = sub_modules.VariableSelectionNetwork({}, 4, {}, context_size=4)
    output, _ = torch.compile(selection, backend="eager", fullgraph=True)({}, torch.ones(2, 3, 4))
    assert output.equal(torch.zeros(2, 3, 4))
