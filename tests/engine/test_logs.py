import gzip
import io
import json
import re
import string
import textwrap
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.catalogue import PATCHES

from compatshim._explain.matching import Known, search_log
from compatshim._explain.opening import as_text
from compatshim._explain.reading import Sieve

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
    bugs = {key: Known(key.partition(".")[0], patch.symptoms) for key, patch in PATCHES.items()}
    return search_log(as_text(io.BufferedReader(io.BytesIO(log if isinstance(log, bytes) else log.encode()))), bugs)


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
    "utf16_appended_to_utf8": lambda text: b"start\n" + text.encode("utf-16-le"),
    "invalid_bytes": lambda text: b"\xff\x81\n" + text.encode(),
    "folded": lambda text: " ".join(prefixed(text, "[rank1]: ").split()),
    "json": lambda text: json.dumps({"log": text}),
    "gzip": lambda text: gzip.compress(b"one\n") + gzip.compress(text.encode()),
    "first_line_cut": lambda text: text.partition("\n")[2],
    "ipython": lambda text: text.replace('"', "").replace(", line ", ":"),
    "mpirun": lambda text: "".join(f"[1,{rank}]<stderr>:{line}" for line in text.splitlines(True) for rank in (0, 1)),
    "two_ranks_without_prefix": lambda text: "".join(line * 2 for line in text.splitlines(True)),
    "notebook_file": lambda text: json.dumps({"evalue": ORDINAL[14:], "traceback": text.splitlines()}, indent=1),
    "pytest": lambda text: re.sub(r'  File "(.*)", line (\d+),', r"\1:\2:", text.partition("\n")[2]),
    "csv": lambda text: "".join('1,"' + line.replace('"', '""') + '"\n' for line in text.splitlines()),
    "utf16be_without_bom": lambda text: text.encode("utf-16-be"),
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


def test_an_error_of_plain_lightning_is_only_a_possibility():
    assert list(findings(LIGHTNING).possible) == ["pytorch_forecasting.global_embeddings"]


def test_other_errors_beside_a_known_one_are_listed_once():
    other = traceback("KeyError: 'price'", "pandas/core.py")
    matches, _, unknown = findings(other * 3 + "MeanSquaredError: 0.31\n" + QLIB)
    assert (list(matches), [quote.text for quote in unknown]) == (["qlib.gpu_ordinal"], ["KeyError: 'price'"])
    assert findings(QLIB).unknown == []


def as_rich_draws(text, width):
    """In a box, with paths cut at any character, and the message wrapped at spaces."""
    *frames, error = text.splitlines()
    rows = []
    for path in re.findall(r'File "(.*)"', "\n".join(frames)):
        heading = f"{path}:12 in fit"
        rows += [*(heading[start : start + width] for start in range(0, len(heading), width)), "", "❱ 12 │ call()", ""]
    box = ["╭─── Traceback (most recent call last) ───╮", *(f"│ {row:{width}} │" for row in rows), "╰───╯"]
    return "\n".join([*box, *textwrap.wrap(error, width, break_on_hyphens=False)])


@given(st.integers(30, 120))
def test_rich_at_any_width(width):
    darts = traceback(OVERLAP, "darts/models/forecasting/torch_forecasting_model.py", "torch/distributed/utils.py")
    assert found(as_rich_draws(darts, width)) == ["darts.transformer_ddp"]
    assert found(as_rich_draws(QLIB, width)) == ["qlib.gpu_ordinal"]
    assert found(as_rich_draws(UNRELATED, width)) == []


@given(st.data(), st.sampled_from([each.pattern for patch in PATCHES.values() for each in patch.symptoms]))
def test_the_quick_first_pass_loses_no_line_that_a_symptom_matches(data, pattern):
    line = data.draw(st.from_regex(pattern, alphabet=string.printable.replace("\n", "")))
    assert any(each.candidates for each in Sieve([pattern], []).lines(io.StringIO(line)))


def test_no_symptom_makes_progress_lines_worth_a_closer_look():
    patterns = [each.pattern for patch in PATCHES.values() for each in patch.symptoms]
    progress = "Epoch 3: 40%|####      | 200/500 [31.20it/s, train_loss=0.412]\nINFO [rank1]: step 7 lr=1.0e-03\n"
    slow = [patterns[index] for line in Sieve(patterns, []).lines(io.StringIO(progress)) for index in line.candidates]
    assert slow == [], "give each alternative some plain words, outside any group"
