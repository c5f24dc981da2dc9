"""`compatshim explain ID --report`: a bug report in Markdown, for upstream's tracker."""

from __future__ import annotations

import platform
import re
import sys
from pathlib import Path

from .._explain.remedies import Advisor
from .._files import scratch_folder
from .._model.catalogue import Entry
from .._model.declaration import Library, Patch, every_gate
from .._model.gates import AFFECTED, describe, judge_patch
from .._model.versions import installed_version
from .._patching.journal import FOLDER_VARIABLE, struck_in
from .._startup import Flags
from .._verify import needed_by_all
from .._verify.environment import isolated
from .._verify.plain_script import NeedsCompatshim, plain_script
from .._verify.processes import run_tree
from .._verify.words import SKIP, last_words, shown_symptom

_COMMON = [Library(name) for name in ("numpy", "pandas", "torch", "lightning", "pytorch_lightning")]


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _versions(patch: Patch) -> str:
    libraries = {each.module: each for each in (*_COMMON, *(gate.library for gate in every_gate(patch.gates)))}
    found = [f"{name} {version}" for name, each in libraries.items() if (version := installed_version(each))]
    return ", ".join([f"Python {platform.python_version()} on {platform.system()}", *found])


def _what_happens(entry: Entry, patch: Patch, script: str) -> str:
    """It runs the script without the patch, where that can show the bug."""
    finding = judge_patch(patch)
    if finding.outcome != AFFECTED or patch.reproducer.simulated_gpus:
        why = "it needs GPUs" if finding.outcome == AFFECTED else finding.reason
        return f"{patch.summary}\n\nThe script was not run for this report: {why}."
    helpers = sorted({*patch.reproducer.needs, *needed_by_all(Advisor(Flags()), entry.library)} - {entry.id})
    with scratch_folder() as folder:
        (path := folder / "report.py").write_text(script, "utf-8")
        environment = isolated(folder, helpers, entry.library)
        (journals := folder / "journals").mkdir()
        environment[FOLDER_VARIABLE] = str(journals)
        outcome = run_tree([sys.executable, str(path)], environment, folder, patch.reproducer.timeout)
        struck = set(struck_in(str(journals)))
    shown = outcome.code not in (0, SKIP) and shown_symptom(patch.symptoms, outcome, patch.reproducer.fails_with)
    if shown:
        met = ", ".join(sorted(struck.intersection(helpers)))
        before = f"\n\nOther bugs come first here, so compatshim's patches for them were on: {met}."
        return _fenced(shown) + before * bool(met)
    ending = "It passed." if outcome.code == 0 else f"It ended so:\n\n{_fenced(last_words(outcome))}"
    return f"{patch.summary}\n\nThe script did not show that here. {ending}"


def bug_report(entry: Entry) -> str:
    patch, script, note = entry.load_declaration(), Path(entry.folder, "repro.py").read_text("utf-8"), ""
    try:
        script = plain_script(script)
    except NeedsCompatshim:
        note = f"It uses compatshim's helpers, and `compatshim verify {entry.id}` runs it.\n\n"
    sections = {
        "Versions": f"{_versions(patch)}.\n\nAffected: {'; with '.join(map(describe, patch.gates))}.",
        "To reproduce": note + _fenced(script, "python"),
        "Expected": "The script ends without an error.",
        "Got": _what_happens(entry, patch, script),
        "Cause": patch.cause,
        "Related": "\n".join(f"- {link}" for link in patch.upstream),
    }
    return "\n\n".join([f"# {patch.summary}", *(f"## {name}\n\n{text}" for name, text in sections.items() if text)])
