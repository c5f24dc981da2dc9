"""`compatshim status`: shows which known bugs this environment has."""

from __future__ import annotations

import difflib
import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Collection
from typing import Any

from .. import __version__
from .._model.catalogue import entries, patched_libraries
from .._model.declaration import SILENT
from .._model.requirements import names_of
from .._model.selection import OPT_IN
from .._runtime.survey import probe_devices, survey
from .._startup import Flags
from .._startup.variables import auto_file
from .._text import counted, some
from .output import BOLD, RED, CommandError, paint, paragraph, say

Record = dict[str, Any]
_UNPATCHED = "unpatched"
"""The topic of the bugs that have no patch."""
_LABELS = {"pending": "would apply", "not-needed": "not needed", "not-installed": "not installed", "failed": "broken"}


def main(arguments: Namespace) -> int:
    flags = Flags()
    report: Record = {"compatshim": __version__, **survey(flags)}
    if arguments.library is not None:
        _narrow(report, _library_named(arguments.library, flags), arguments.topic)
    if arguments.devices:
        report["devices"] = probe_devices()
    if arguments.json:
        say(json.dumps(report, indent=2))
        return 0
    names = dict.fromkeys(record["library"] for record in (*report["patches"], *report["unpatched"]))
    shown = [name for name in names if report["libraries"].get(name) or _broken(report, name)]
    is_deep = arguments.all or arguments.library is not None
    if arguments.library is None:
        paragraph(_count([bug for name in shown for bug in _bugs(report, name)], bool(shown)))
    if arguments.all:
        say(f"compatshim {__version__}, Python {sys.version.split()[0]}")
    for name in shown:
        _show_library(report, name, flags, is_deep, arguments.all)
    if is_deep and (absent := [name for name in names if name not in shown]):
        paragraph(f"Not installed: {', '.join(absent)}.")
    if "devices" in report:
        say("\n" + paint("Devices", BOLD))
        for line in report["devices"]["summary"]:
            paragraph(line, 2)
    if flags.switch and not report["active"]:
        paragraph("COMPATSHIM=on has no effect: this Python doesn't run compatshim.pth, as after pip install --target.")
    if shown and not is_deep:
        paragraph(f"More: compatshim status {shown[0]} [TOPIC], or compatshim explain ID")
    return 0


def _one_of(word: str, known: Collection[str], what: str) -> str:
    close = difflib.get_close_matches(word, known, 1)
    hint = f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(known)}"
    if word not in known:
        raise CommandError(f"there is no {what} {word!r}. {hint}")
    return word


def _library_named(text: str, flags: Flags) -> str:
    word, libraries = text.strip().lower().replace("-", "_"), patched_libraries(entries(flags.catalogues))
    aliases = {
        each.replace("-", "_"): name
        for name, library in libraries.items()
        for each in (*names_of(library), *library.conda_names)
    }
    aliases.update({name.lower(): name for name in libraries})
    return aliases.get(word) or _one_of(word, libraries, "library")


def _narrow(report: Record, library: str, topic: str | None) -> None:
    for field in ("patches", "unpatched", "bounds", "upgrades"):
        report[field] = [record for record in report[field] if record["library"] == library]
    if topic is not None:
        topics = {record["topic"].lower() for record in report["patches"]}
        topic = _one_of(topic.strip().lower(), [*sorted(topics), _UNPATCHED], f"topic of {library} named")
        report["patches"] = [record for record in report["patches"] if record["topic"].lower() == topic]
        report["unpatched"] *= topic == _UNPATCHED
        ids = {record["id"] for record in (*report["patches"], *report["unpatched"])}
        upgrades = [{**each, "fixes": [key for key in each["fixes"] if key in ids]} for each in report["upgrades"]]
        by_count = {len(each["fixes"]): each for each in reversed(upgrades) if each["fixes"]}
        report["upgrades"] = [by_count[count] for count in sorted(by_count)]


def _own(report: Record, field: str, library: str) -> list[Record]:
    return [record for record in report[field] if record["library"] == library]


def _broken(report: Record, library: str) -> list[Record]:
    return [record for record in _own(report, "patches", library) if record["state"] == "failed"]


def _bugs(report: Record, library: str, is_all: bool = False) -> list[Record]:
    patched = [record for record in _own(report, "patches", library) if record["affected"] or is_all]
    return [*patched, *({**record, "topic": _UNPATCHED} for record in _own(report, "unpatched", library))]


def _count(bugs: list[Record], has_library: bool) -> str:
    if not has_library:
        return "0 known bugs: none of the libraries that compatshim patches is installed."
    silent = sum(record["kind"] == SILENT for record in bugs)
    count = counted(len(bugs), "known bug affects", "known bugs affect")
    return f"{count} this environment{f', {silent} silently' if silent else ''}."


def _show_library(report: Record, name: str, flags: Flags, is_deep: bool, is_all: bool) -> None:
    bugs = _bugs(report, name)
    silent = sum(record["kind"] == SILENT for record in bugs)
    title = paint(f"{name} {report['libraries'].get(name) or ''}".strip(), BOLD)
    say("\n" * is_all + f"{title}: {counted(len(bugs), 'known bug', 'known bugs')}, {silent} silent.")
    if is_deep:
        _show_bugs(_bugs(report, name, is_all), is_all)
        for record in _broken(report, name) * (not is_all):
            paragraph(f"{record['id']} is broken: {record['reason']}", 4, "  ")
        for record in (record for record in _own(report, "bounds", name) if record["violation"]):
            say("\n" + paint("No patch can help", RED))
            paragraph(f"{record['id']}: {record['summary']}", 4, "  ")
        say()
        _show_upgrades(_own(report, "upgrades", name), report["retrain"])
    elif bugs:
        topics = Counter(record["topic"] for record in bugs).most_common()
        paragraph(", ".join(f"{topic}\N{NO-BREAK SPACE}{count}" for topic, count in topics), 2)
    if bugs or _broken(report, name):
        paragraph(f"{_state(report, name, flags)} Next: {_next_step(report, name, flags)}", 2 * (not is_deep))


def _is_on(report: Record, name: str, flags: Flags) -> bool:
    return flags.switch is not False and (report["active"] or name in report["forks"])


def _state(report: Record, name: str, flags: Flags) -> str:
    defaults = [record["state"] for record in _bugs(report, name) if record.get("default")]
    if not _is_on(report, name, flags) or set(defaults) == {"off"}:
        return f"Patches are off{', though it is a fork' * (name in report['forks'])}."
    off = defaults.count("off")
    return f"Patches are on{': it is a fork' * (name in report['forks'])}{f', but for {off}' * bool(off)}."


def _next_step(report: Record, name: str, flags: Flags) -> str:
    patches = [record for record in _own(report, "patches", name) if record["affected"] and record["default"]]
    steps = [
        *(record["remedy"] for record in _own(report, "bounds", name) if record["violation"]),
        *(f"mend {record['id']}, which is broken" for record in _broken(report, name)),
        *["unset COMPATSHIM=off"] * (flags.switch is False),
        *(f"pip install {' '.join(record['missing'])}" for record in patches if record["missing"]),
    ]
    if not _is_on(report, name, flags):
        steps.append("call compatshim.apply(), or use compatshim " + ("auto on" if auto_file() else "run"))
    elif patches and all(record["state"] == "off" for record in patches):
        steps.append(f"undo this: {patches[0]['reason']}")
    return str([*steps, "compatshim audit -- python JOB.py"][0])


def _remark(record: Record, is_all: bool) -> str:
    """What is to be said beyond "a default patch cures it"."""
    if "state" not in record:
        return f"fixed in {record['fixed']}" if record["fixed"] else str(record["remedy"])
    if record["missing"] and record["affected"]:
        return f"pip install {' '.join(record['missing'])}"
    if not is_all:
        return "" if record["state"] == "pending" else "opt-in" if record["reason"] == OPT_IN else str(record["reason"])
    label = _LABELS.get("not-needed" if "not needed" in record["reason"] else record["state"], "off")
    return (
        label
        if record["state"] == "pending" and record["reason"].endswith("is affected")
        else f"{label}: {record['reason']}"
    )


def _show_bugs(bugs: list[Record], is_all: bool) -> None:
    for topic, _ in Counter(record["topic"] for record in bugs).most_common():
        say("\n" + paint(topic, BOLD))
        for record in sorted(
            (each for each in bugs if each["topic"] == topic), key=lambda each: each["kind"] != SILENT
        ):
            marks = "; ".join(filter(None, [record["kind"], _remark(record, is_all)]))
            paragraph(f"{record['id']}{f' ({marks})' * bool(marks)}: {record['summary']}", 2, hanging=4)


def _show_upgrades(upgrades: list[Record], retrain: list[str]) -> None:
    """The nearest release that cures anything, and the nearest that cures the most."""
    if upgrades:
        first, *later = upgrades
        most = "".join(f", and {record['release']} fixes {len(record['fixes'])}" for record in later[-1:])
        paragraph(f"{first['library']} {first['release']} fixes {len(first['fixes'])} of these{most}.")
        if ids := [key for key in upgrades[-1]["fixes"] if key in retrain]:
            paragraph(f"If you upgrade, retrain what was fitted with {some(ids, 1)}.")
