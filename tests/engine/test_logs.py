import gzip
import io
import json
import tracemalloc

import pytest
from support.catalogue import PATCHES

from compatshim._explain.matching import search_log
from compatshim._explain.reading import as_text

ORDINAL = "RuntimeError: CUDA error: invalid device ordinal"
SIZES = "RuntimeError: [1]: params[0] in this process with sizes [3, 3] appears not to match sizes of the same param"
OVERLAP = "RuntimeError: the input tensor and the written-to tensor refer to a single memory location."


def traceback(error, *paths):
    frames = "".join(
        f'  File "/envs/rdagent4qlib/site-packages/{path}", line 12, in fit\n    call()\n' for path in paths
    )
    script = '  File "/home/darts/qlib/train.py", line 3, in <module>\n    main()\n'
    return f"Traceback (most recent call last):\n{script}{frames}{error}\n"


QLIB = traceback(ORDINAL, "qlib/contrib/model/pytorch_lstm.py", "torch/nn/modules/module.py")
LIGHTNING = traceback(SIZES, "lightning/pytorch/strategies/ddp.py", "torch/distributed/utils.py")
UNRELATED = traceback(ORDINAL, "torch/cuda/__init__.py")


def findings(log):
    return search_log(as_text(io.BufferedReader(io.BytesIO(log if isinstance(log, bytes) else log.encode()))), PATCHES)


def found(log):
    return list(findings(log).matches)


def prefixed(text, prefix):
    return "".join(prefix + line for line in text.splitlines(True))


FORMS = {
    "plain": lambda text: text,
    "ranks": lambda text: prefixed(text, "[rank5]: "),
    "timestamps": lambda text: prefixed(text, "2026-01-02 10:11:12 | "),
    "colour": lambda text: text.replace("device", "\x1b[1;31mdevice\x1b[0m").replace("File", "\x1b[32mFile\x1b[0m"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "windows": lambda text: text.replace("/", "\\"),
    "utf16": lambda text: text.encode("utf-16"),
    "utf16be_without_bom": lambda text: text.encode("utf-16-be"),
    "invalid_bytes": lambda text: b"\xff\x81\n" + text.encode(),
    "folded": lambda text: " ".join(prefixed(text, "[rank1]: ").split()),
    "json": lambda text: json.dumps({"log": text}),
    "gzip": lambda text: gzip.compress(b"one\n") + gzip.compress(text.encode()),
    "first_line_cut": lambda text: text.partition("\n")[2],
    "ipython": lambda text: text.replace('"', "").replace(", line ", ":"),
    "no_final_newline": lambda text: text.rstrip(),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_matches_and_rules_out(form):
    assert found(FORMS[form](QLIB)) == ["qlib.gpu_ordinal"]
    assert found(FORMS[form](UNRELATED)) == []


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (ORDINAL, ["qlib.gpu_ordinal"]),
        (traceback("KeyError: 3", "pandas/core.py") + ORDINAL, ["qlib.gpu_ordinal"]),
        (traceback("KeyError: 3", "qlib/contrib/model/gbdt.py") + UNRELATED, []),
        (UNRELATED + QLIB, ["qlib.gpu_ordinal"]),
        (
            "pytorch_forecasting/data/encoders.py:3: UserWarning: x\n" + LIGHTNING,
            ["pytorch_forecasting.global_embeddings"],
        ),
        (LIGHTNING, []),
        (traceback(SIZES, "gluonts/torch/model/estimator.py", "lightning/pytorch/strategies/ddp.py"), []),
        (traceback(SIZES, "torch/distributed/utils.py"), []),
        (
            traceback("torch.multiprocessing.spawn.ProcessRaisedException: ", "darts/models/forecasting/x.py")
            + "\n-- Process 1 terminated with the following error:\n"
            + traceback(OVERLAP, "torch/distributed/utils.py"),
            ["darts.transformer_ddp"],
        ),
    ],
)
def test_the_traceback_decides(log, expected):
    assert found(log) == expected


def test_interleaved_ranks_are_kept_apart():
    other = traceback("KeyError: 3", "qlib/contrib/model/gbdt.py")
    pairs = zip(prefixed(other, "[rank0]: ").splitlines(True), prefixed(UNRELATED, "[rank1]: ").splitlines(True))
    assert found("".join(line for pair in pairs for line in pair)) == []


@pytest.mark.parametrize("offset", range(-60, 20, 16))
def test_a_match_across_two_pieces_of_a_long_line(offset):
    assert found("x" * (2 * 65536 + offset) + ORDINAL + "x" * 70000) == ["qlib.gpu_ordinal"]


@pytest.mark.parametrize("filler", [b"step 1 loss 0.5 " * 64 + b"\n", b"no line ends " * 80])
def test_memory_does_not_grow_with_the_log(filler):
    log = filler * 6000 + QLIB.encode()
    tracemalloc.start()
    matches = found(log)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert matches == ["qlib.gpu_ordinal"]
    assert peak < 2_000_000
