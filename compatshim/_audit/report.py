"""Turns an audit's totals into the object that `compatshim audit --json` writes."""

from __future__ import annotations

from collections import Counter
from typing import Any

from .._model.declaration import CRASH, QUIRK, SILENT
from .._patching import journal
from .._patching.journal import Event
from .._patching.strikes import DEPENDENCIES, MOST_PLACES, POSSIBLE, STRUCK
from .saved_files import saved_models
from .session import Totals

Record = dict[str, Any]
_WORST_FIRST = [SILENT, None, CRASH, QUIRK]


def report_of(totals: Totals, earlier: Totals | None = None) -> Record:
    """With `earlier`, it covers only what has happened since."""
    counts = totals.counts - earlier.counts if earlier else totals.counts
    patches = {key: facts for (name, key), facts in totals.details.items() if name == journal.APPLIED}
    failed = {key: facts for (name, key), facts in totals.details.items() if name == journal.FAILED}

    def records(*names: str) -> list[Record]:
        found = []
        for key, events in _by_id(counts, names).items():
            facts = patches.get(key) or totals.details[next(iter(events)).name, key] or {}
            where = list(dict.fromkeys(event.where for event in events if event.where))[:MOST_PLACES]
            words = {"kind": facts.get("kind"), "summary": facts.get("summary", "")}
            found.append({"id": key, "count": sum(events.values()), "where": where, **words})
        return sorted(found, key=lambda record: _WORST_FIRST.index(record["kind"]))

    uncured = {event.id for event in counts if event.name == journal.UNCURED}
    groups: dict[str, list[Record]] = {STRUCK: [], POSSIBLE: [], DEPENDENCIES: []}
    for record in records(journal.STRUCK, journal.UNCURED):
        group = patches.get(record["id"], {}).get("group", STRUCK)
        groups[group].append({**record, "cured": record["id"] not in uncured})
    met = {event.id for event in counts if event.name in (journal.STRUCK, journal.UNCURED, journal.TRAINED_WITH_BUG)}
    written = [event.where for event in counts if event.name == journal.WROTE and event.where]
    return {
        **groups,
        "trained_with_bug": records(journal.TRAINED_WITH_BUG),
        "unpatched": records(journal.CALLED),
        "needed": list(_by_id(counts, (journal.NEEDED,))),
        "saved_models": saved_models(written),
        "failed": [{"id": key, **facts} for key, facts in failed.items()],
        "turned_off": sorted(key for name, key in totals.details if name == journal.OFF),
        "not_met": sorted(key for key, facts in patches.items() if key not in met and not facts["only_watches"]),
        "libraries": {facts["library"]: facts["version"] for facts in patches.values()},
        "kept_running": _kept_running([patches[record["id"]] for record in groups[DEPENDENCIES]]),
    }


def _by_id(counts: Counter[Event], names: tuple[str, ...]) -> dict[str, dict[Event, int]]:
    found: dict[str, dict[Event, int]] = {}
    for event, count in counts.items():
        if event.name in names:
            found.setdefault(event.id, {})[event] = count
    return found


def _kept_running(patches: list[Record]) -> dict[str, dict[str, str | None]]:
    """For each library, the releases of its dependencies that it needed these patches for."""
    found: dict[str, dict[str, str | None]] = {}
    for facts in patches:
        found.setdefault(facts["library"], {}).update(facts["dependencies"])
    return found
