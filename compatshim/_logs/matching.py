"""Matches symptoms, and uses an error's traceback to rule out unrelated code."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .._declaration import Patch, Symptom
from .reading import Line

# Read as a stream of events, so that a traceback folded onto one line reads like any other.
_EVENT = re.compile(
    r"(?P<start>Traceback \(most recent call last\))"
    r"|(?P<link>During handling of the above exception|was the direct cause of|-- Process \d+ terminated)"
    r"|File \\?[\"'“]?(?P<frame>[^\"'“”]{1,400}?)(?:\\?[\"'”], line |:)\d"
    r"|(?P<loose_frame>[/\\][^\s\"']{1,400}\.py)(?::\d+)? in "
    r"|(?P<error>(?:Error|Exception|Interrupt|Exit)(?::|$))"
)
_HINTS = ("Traceback", "File ", ".py", "Error", "xception", "Interrupt", "Exit", "-- Process")
_RANK = re.compile(r"\[(?:rank|default) ?(\d+)\]|^ ?(\d+): ")
_MESSAGE_LINES = 4
_MOST_RANKS = 4096


class Match(NamedTuple):
    line: int
    text: str


class _Traceback:
    """What one rank's latest traceback passed through. Only known path parts are kept."""

    def __init__(self) -> None:
        self.parts: set[str] = set()
        self.has_frames = self.is_open = self.is_linked = False
        self.lines_since = 0

    def restart(self, is_open: bool) -> None:
        if not self.is_linked:
            self.parts, self.has_frames = set(), False
        self.is_open, self.is_linked = is_open, False

    def see(self, event: re.Match[str], known_parts: Iterable[str]) -> None:
        kind = event.lastgroup or ""
        if kind == "loose_frame" and not self.is_open:
            return
        self.lines_since = 0
        if kind == "start":
            self.restart(is_open=True)
        elif kind == "link":
            self.is_linked = True
        elif kind == "error":
            if not self.is_open:  # no traceback led to this one
                self.restart(is_open=False)
            self.is_open = False
        else:
            if not self.is_open:  # pasted without its first line
                self.restart(is_open=True)
            path = "/" + re.sub(r"\\+", "/", event.group(kind))
            self.has_frames = True
            self.parts.update(part for part in known_parts if f"/{part}" in path)

    def allows(self, symptom: Symptom, library: str, libraries: set[str]) -> bool:
        if not self.has_frames or self.lines_since > _MESSAGE_LINES or not symptom.frames:
            return True
        passed = {name for name in libraries if f"site-packages/{name}/" in self.parts}
        own = any(part in self.parts and part.startswith(library) for part in symptom.frames)
        # A frame in a shared layer, such as the trainer, counts only if no other library called it.
        return own or (not self.parts.isdisjoint(symptom.frames) and not passed - {library})


def find_symptoms(lines: Iterable[Line], patches: Mapping[str, Patch]) -> dict[str, Match]:
    """The first match for each patch."""
    symptoms = [
        (patch_id, patch.targets[0].partition(".")[0], symptom, re.compile(symptom.pattern))
        for patch_id, patch in patches.items()
        for symptom in patch.symptoms
    ]
    libraries = {library for _, library, _, _ in symptoms}
    parts = {part for _, _, symptom, _ in symptoms for part in symptom.frames}
    parts |= {f"site-packages/{library}/" for library in libraries}
    tracebacks: dict[str, _Traceback] = {}
    matches: dict[str, Match] = {}
    rank = ""
    for number, text, seen in lines:
        if not seen:
            prefix = _RANK.search(text, 0, 200)
            rank = (prefix.group(1) or prefix.group(2)) if prefix else ""
        if rank not in tracebacks:
            if len(tracebacks) == _MOST_RANKS:
                del tracebacks[next(iter(tracebacks))]
            tracebacks[rank] = _Traceback()
        traceback = tracebacks[rank]
        traceback.lines_since += not seen and not traceback.is_open
        text = text.replace("dist-packages", "site-packages")
        found: list[tuple[re.Match[str], int]] = [
            (match, index)
            for index, (patch_id, _, _, pattern) in enumerate(symptoms)
            if patch_id not in matches and pattern.search(text)
            for match in pattern.finditer(text)
        ]
        if any(hint in text for hint in _HINTS):
            found += [(event, -1) for event in _EVENT.finditer(text)]
        for match, index in sorted(found, key=lambda item: item[0].end()):
            if match.end() <= seen:
                continue
            if index < 0:
                traceback.see(match, parts)
                continue
            patch_id, library, symptom, _ = symptoms[index]
            if patch_id not in matches and traceback.allows(symptom, library, libraries):
                shown = text if len(text) <= 240 else text[match.start() :][:240]
                matches[patch_id] = Match(number, "".join(filter(str.isprintable, shown)).strip())
    return matches
