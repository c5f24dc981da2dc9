"""Each row meets its own label and weight.

Patches: qlib.general_nn_loss
"""

import pytest
import torch
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN

UNPATCHED = GeneralPTNN.mse
pytestmark = pytest.mark.usefixtures("patched")


def tensors(*shapes):
    generator = torch.Generator().manual_seed(0)
    return [torch.rand(shape, generator=generator) for shape in shapes]


def mse(pred, label, weight):
    return GeneralPTNN.mse(None, pred, label, weight)


@pytest.mark.parametrize(
    "shapes",
    [
        [(5, 3), (5, 3), (3,)],
        [(3, 3), (3, 3), (3,)],
        [(5, 3), (3,), (5, 1)],
        [(5, 1), (5, 1), (1,)],
        [(5,), (5,), (5,)],
        [(5, 2, 3), (5, 2, 3), (3,)],
    ],
    ids=str,
)
def test_shapes_that_line_up_are_left_alone(shapes):
    assert mse(*tensors(*shapes)) == UNPATCHED(None, *tensors(*shapes))


@pytest.mark.parametrize(
    "shapes", [[(5,), (5, 1), (5,)], [(5, 1), (5, 1), (5,)], [(5, 1), (5,), (5,)], [(5, 3), (5, 1), (5,)]], ids=str
)
def test_each_row_has_its_own_label_and_weight(shapes):
    pred, label, weight = tensors(*shapes)
    by_row = [float(weight[row] * (pred[row] - label[row]).square().mean()) for row in range(5)]
    assert float(mse(pred, label, weight)) == pytest.approx(sum(by_row) / 5)


@pytest.mark.parametrize("shape", [(3, 3), (5, 3), (5, 1, 1)], ids=str)
def test_qlibs_own_loss_has_one_label_and_weight_a_row(shape):
    pred, label, weight = tensors(shape, shape[:1], shape[:1])
    by_row = [float(weight[row] * (pred[row] - label[row]).square().mean()) for row in range(len(pred))]
    assert float(GeneralPTNN(GPU=-1).loss_fn(pred, label, weight)) == pytest.approx(sum(by_row) / len(pred))


@pytest.mark.parametrize("shape", [(5,), (5, 1)], ids=str)
def test_its_loss_is_right_when_traced_with_fx(shape):
    model, (pred, label, weight) = GeneralPTNN(GPU=-1), tensors(shape, (5,), (5,))
    traced = torch.fx.symbolic_trace(lambda pred, label, weight: model.loss_fn(pred, label, weight))
    assert float(traced(pred, label, weight)) == pytest.approx(float((weight * (pred.flatten() - label) ** 2).mean()))


def test_weights_for_rows_are_not_taken_for_outputs_in_a_square_batch():
    model = GeneralPTNN(GPU=-1)
    model.mse(*tensors((5, 3), (5, 3), (5,)))
    pred, label, weight = tensors((3, 3), (3, 3), (3,))
    with pytest.raises(ValueError, match=r"weight\[:, None\].*qlib\.general_nn_loss$"):
        model.mse(pred, label, weight)
    assert model.mse(pred, label, weight[:, None]) == (weight[:, None] * (pred - label) ** 2).mean()


def test_a_column_with_equal_weights_keeps_its_bits():
    pred, label = tensors((333, 1), (333, 1))
    arguments = (pred.requires_grad_(), label, torch.ones(333))
    ours, theirs = mse(*arguments), UNPATCHED(None, *arguments)
    assert ours == theirs and torch.equal(*(torch.autograd.grad(loss, pred)[0] for loss in (ours, theirs)))


@pytest.mark.parametrize("tracer", ["fx", "jit", "compile", "export"])
def test_it_can_be_traced(tracer):
    if tracer in ("compile", "export") and torch.__version__ < "2.6":
        pytest.skip("this torch can't compile on this Python")
    if tracer == "jit" and not hasattr(torch.jit, "trace"):
        pytest.skip("this torch has no TorchScript")
    model = GeneralPTNN(GPU=-1)

    class Loss(torch.nn.Module):
        def forward(self, pred, label, weight):
            return model.mse(pred, label, weight)

    arguments = (*tensors((5, 1), (5, 1)), torch.ones(5))
    traced = {
        "fx": lambda: torch.fx.symbolic_trace(Loss()),
        "jit": lambda: torch.jit.trace(Loss(), arguments),
        "compile": lambda: torch.compile(Loss(), backend="eager", fullgraph=True),
        "export": lambda: torch.export.export(Loss(), arguments).module(),
    }[tracer]()
    assert traced(*arguments) == UNPATCHED(None, *arguments)
