import io

import pytest
import torch
import torch.fx
import torchaudio
import torchaudio.functional as F
from support.differential.torchaudio_setup import HAS_TORCHSCRIPT
from torchaudio.functional import lfilter as imported_early

import compatshim
from compatshim import simcuda
from compatshim.patches.torchaudio._toy import compute_checks_on_host

A, B = torch.tensor([1.0, 0.2, 0.1]), torch.tensor([0.4, 0.2, 0.9])
needs_torchscript = pytest.mark.skipif(not HAS_TORCHSCRIPT, reason="this torch has no TorchScript")
python_kernels = pytest.mark.skipif(
    torchaudio.__version__.startswith(("2.8", "2.9")), reason="this torchaudio can't do that unpatched either"
)


def second(*tensors):
    return [tensor.to("cuda:1") for tensor in tensors]


def launched_on(kernel):
    assert torch.cuda.current_device() == 0
    return {launch.current_device for launch in simcuda.launches(kernel)}


def caller(x: torch.Tensor, a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    return F.lfilter(x, a, b)


@pytest.fixture(autouse=True)
def host_checks():
    torch.ones(1).to("cuda:0")
    library = compute_checks_on_host()
    yield
    getattr(library, "_destroy", lambda: None)()


FILTERS = {
    "alias": imported_early,
    "filtfilt": F.filtfilt,
    "biquad": lambda x, a, b: F.biquad(x, *b, *a),
    "lowpass": lambda x, a, b: F.lowpass_biquad(x, 8000, 1000.0),
    "deemphasis": lambda x, a, b: F.deemphasis(x),
    "scripted": lambda *inputs: torch.jit.script(caller)(*inputs),
    "scripted_module": lambda x, a, b: torch.jit.script(torchaudio.transforms.Deemphasis())(x),
    "backward": lambda x, a, b: (y := F.lfilter(x.requires_grad_(), a, b)).backward(y.detach()),
}


@pytest.mark.parametrize("name", [name for name in FILTERS if HAS_TORCHSCRIPT or "scripted" not in name])
def test_filters_launch_where_the_data_is(name):
    FILTERS[name](*second(torch.rand(1, 64), A, B))
    assert launched_on("iir_cu_kernel") == {1}


@pytest.mark.parametrize("scripted", [False, True] if HAS_TORCHSCRIPT else [False])
def test_device_is_restored_after_an_error(scripted):
    with pytest.raises(RuntimeError):
        (torch.jit.script(caller) if scripted else caller)(*second(torch.rand(1, 64)), A, B)
    assert torch.cuda.current_device() == 0


def test_cpu_results_and_gradients_are_unchanged():
    def run():
        inputs = [tensor.clone().requires_grad_() for tensor in (torch.linspace(-0.5, 0.5, 64), A, B)]
        output = F.lfilter(*inputs)
        return [output, *torch.autograd.grad(output.sum(), inputs)]

    with compatshim.applied(only=[]):
        expected = run()
    torch.testing.assert_close(run(), expected, atol=0, rtol=0)


@needs_torchscript
@python_kernels
def test_saved_torchscript_loads_without_compatshim(without_gpu):
    torch.jit.script(torchaudio.transforms.Deemphasis()).save("filter.pt")
    without_gpu(
        "import sys; sys.modules['compatshim'] = None; import torch, torchaudio; x = torch.rand(1, 9) / 9\n"
        "assert torch.jit.load('filter.pt')(x).equal(torchaudio.functional.deemphasis(x))",
        COMPATSHIM="off",
    )


def transducer():
    return [
        torch.rand(1, 4, 3, 5),
        torch.tensor([[1, 2]]).int(),
        torch.tensor([4]).int(),
        torch.tensor([2]).int(),
    ]


def test_rnnt_loss_restores_the_device_and_keeps_cpu_results():
    loss = torchaudio.transforms.RNNTLoss(blank=0, reduction="none")
    loss(*second(*transducer()))
    assert launched_on("rnnt") == {1}
    inputs = transducer()
    inputs[0].requires_grad_()
    with compatshim.applied(only=[]):
        expected = loss(*inputs), torch.autograd.grad(loss(*inputs), inputs[0])
    torch.testing.assert_close((loss(*inputs), torch.autograd.grad(loss(*inputs), inputs[0])), expected, atol=0, rtol=0)


@pytest.mark.parametrize(("device", "strikes"), [("cuda:0", 0), ("cuda:1", 1)])
def test_a_bug_strikes_only_off_the_current_device(device, strikes):
    before = sum(strike.count for strike in compatshim.strikes())
    F.rnnt_loss(*(tensor.to(device) for tensor in transducer()), blank=0, reduction="none")
    assert sum(strike.count for strike in compatshim.strikes()) == before + strikes


@needs_torchscript
@python_kernels
def test_scripted_rnnt_loss_restores_the_device():
    torch.jit.script(torchaudio.transforms.RNNTLoss(blank=0, reduction="none"))(*second(*transducer()))
    assert launched_on("rnnt") == {1}


def alignment():
    return [torch.rand(1, 8, 4).log_softmax(-1), torch.tensor([[1, 2]]).int(), torch.tensor([8]), torch.tensor([2])]


if hasattr(F, "forced_align"):

    def test_forced_align():
        inputs = alignment()
        F.forced_align(*second(*inputs))
        assert launched_on("falign_cuda_step_kernel") == {1}
        with compatshim.applied(only=[]):
            expected = F.forced_align(*inputs)
        torch.testing.assert_close(F.forced_align(*inputs), expected, atol=0, rtol=0)


class Filter(torch.nn.Module):
    def __init__(self, device):
        super().__init__()
        self.a, self.b = A.to(device), B.to(device)

    def forward(self, x):
        return F.lfilter(x, self.a, self.b)


class Loss(torch.nn.Module):
    def forward(self, logits, targets, frames, tokens):
        return F.rnnt_loss(logits, targets, frames, tokens, blank=0, reduction="none")


class Align(torch.nn.Module):
    def forward(self, emissions, targets, frames, tokens):
        return F.forced_align(emissions, targets, frames, tokens)[0]


class AlignByOperator(torch.nn.Module):
    def forward(self, emissions, targets, frames, tokens):
        return torch.ops.torchaudio.forced_align(emissions, targets, frames, tokens, 0)[0]


def reloaded(module):
    saved = io.BytesIO()
    torch.jit.save(module, saved)
    return torch.jit.load(io.BytesIO(saved.getvalue()))


def compiled(**options):
    def trace(module, inputs):
        import torch._dynamo

        torch._dynamo.reset()
        return torch.compile(module, **options)

    return trace


MODULES = {
    "lfilter": (Filter, lambda: [torch.rand(1, 16)]),
    "rnnt_loss": (lambda device: Loss(), transducer),
    "forced_align": (lambda device: Align(), alignment),
    "forced_align_operator": (lambda device: AlignByOperator(), alignment),
}
TRACERS = {
    "fx": lambda module, inputs: torch.fx.symbolic_trace(module),
    "compile": compiled(backend="eager"),
    "fullgraph": compiled(backend="aot_eager", fullgraph=True),
    "export": lambda module, inputs: torch.export.export(module, inputs).module(),
    "trace": lambda module, inputs: reloaded(torch.jit.trace(module, inputs, check_trace=False)),
    "script": lambda module, inputs: reloaded(torch.jit.script(module)),
}


@pytest.mark.parametrize("device", ["cpu", "cuda:1"])
@pytest.mark.parametrize("tracer", TRACERS)
@pytest.mark.parametrize("name", MODULES)
def test_what_traces_unpatched_traces_patched(name, tracer, device):
    build, make_inputs = MODULES[name]
    inputs = make_inputs()

    def run(device):
        module, moved = build(device), tuple(tensor.to(device) for tensor in inputs)
        module.__class__ = type("Fresh", (type(module),), {})  # TorchScript compiles each class only once
        traced = TRACERS[tracer](module, moved)
        assert tracer != "fx" or "compatshim" not in traced.code
        return traced(*moved)

    with compatshim.applied(only=[]):
        try:
            run("cpu")  # a simulated GPU's uninitialised memory can let a tracer pass by chance
            expected = run(device)
        except Exception:
            pytest.skip("it fails unpatched too")
    torch.cuda.set_device(0)
    found = run(device)
    if device == "cpu":  # simulated kernels compute nothing
        assert found.equal(expected)
    if tracer in ("fx", "compile", "script"):
        assert torch.cuda.current_device() == 0
