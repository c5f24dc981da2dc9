"""Decides which known bugs a log shows. An error's traceback rules out the bugs of code that it didn't pass through."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import IO, NamedTuple

from .._model.declaration import Symptom
from .reading import Line, Sieve
from .tracebacks import EVENT, LONGEST_GAP, Quote, Reader, Traceback

# How torch, torchrun, mpirun, Ray and srun mark a line with its process.
_RANK = re.compile(r"\[(?:rank|default) ?(\d+)\]:?|\[\d+,(\d+)\]<std\w+>:|\(\w[^()]* pid=(\d+)[^()]*\)|^ ?(\d+): ")
# A launcher raises these only to say that a rank has failed.
_RELAYED = re.compile(r"(ChildFailedError|Process(Raised|Exited)Exception)\b")
# An error's name and message, as opposed to a logging level, or a metric and its value.
_BARE_ERROR = re.compile(r"[\w.]*[a-z]\w*(Error|Exception): \D")
_MOST_RANKS = 4096
_MOST_UNKNOWN = 5


class Known(NamedTuple):
    """A bug to look for: a patch's, or a bound's."""

    library: str
    symptoms: Sequence[Symptom]


class Findings(NamedTuple):
    """Each holds the first place where it shows."""

    matches: dict[str, Quote]
    """The patches whose bugs show."""
    possible: dict[str, Quote]
    """Patches whose error came from a shared layer, such as a trainer, in a log that never names their library."""
    unknown: list[Quote]
    """A few of the errors that are neither."""


class _Watched(NamedTuple):
    patch_id: str
    library: str
    symptom: Symptom
    pattern: re.Pattern[str]


class _Search:
    """One pass over a log."""

    def __init__(self, bugs: Mapping[str, Known]) -> None:
        self.watched = [
            _Watched(patch_id, bug.library, symptom, re.compile(symptom.pattern))
            for patch_id, bug in bugs.items()
            for symptom in bug.symptoms
        ]
        self.libraries = sorted({each.library for each in self.watched})
        self.parts = {part for each in self.watched for part in each.symptom.frames}
        self.parts |= {f"site-packages/{library}/" for library in self.libraries}
        self.readers: dict[str, Reader] = {}
        self.in_traceback: set[str] = set()
        self.sieve = Sieve([each.symptom.pattern for each in self.watched], self.libraries)
        # By symptom, and by what its traceback passed through: its own code, a shared layer, neither, or no traceback.
        self.hits: dict[str, dict[int, Quote]] = {"own": {}, "shared": {}, "other": {}, "bare": {}}
        # By their text without numbers: errors that may be unknown, with the symptoms that could explain them.
        self.unknown: dict[str, tuple[Quote, set[int]]] = {}

    def read(self, line: Line) -> None:
        prefix = _RANK.search(line.text, 0, 200)
        rank = "".join(filter(None, prefix.groups())) if prefix else ""
        if rank not in self.readers:
            if len(self.readers) == _MOST_RANKS:
                self.readers.pop(next(iter(self.readers))).finish()
            self.readers[rank] = Reader(self.parts, self.judge)
        reader, text = self.readers[rank], line.text
        if not line.repeated:
            reader.begin_line(line.number, text[prefix.end() :] if prefix else text)
        found = [(event, -1) for event in EVENT.finditer(text)]
        last_event = line.number if found else self.sieve.wanted_until - LONGEST_GAP
        for index in set(line.candidates):
            found += [(match, index) for match in self.watched[index].pattern.finditer(text)]
        for match, index in sorted(found, key=lambda item: (item[0].end(), item[1])):
            if match.end() > line.repeated and index < 0:
                reader.see(match, line.number)
            elif match.end() > line.repeated:
                hits = reader.traceback.hits if reader.is_in_message() else self.hits["bare"]
                hits.setdefault(index, Quote(line.number, text if len(text) <= 240 else text[match.start() :][:240]))
        if reader.message and reader.traceback.has_frames and (error := reader.traceback.error):
            for index, each in enumerate(self.watched):
                if each.pattern.search(reader.message):
                    reader.traceback.hits.setdefault(index, error)
        (self.in_traceback.add if reader.is_in_message() else self.in_traceback.discard)(rank)
        self.sieve.wanted_until = last_event + LONGEST_GAP if self.in_traceback else 0

    def judge(self, traceback: Traceback) -> None:
        kinds = {index: self._origin(self.watched[index], traceback) for index in traceback.hits}
        for index, kind in kinds.items():
            self.hits[kind].setdefault(index, traceback.hits[index])
        error = traceback.error
        if error is None or "own" in kinds.values() or _RELAYED.search(error.text) or len(self.unknown) == 100:
            return
        if traceback.has_frames or _BARE_ERROR.match(error.text):
            _, symptoms = self.unknown.setdefault(re.sub(r"\d+", "", error.text), (error, set()))
            symptoms.update(index for index, kind in kinds.items() if kind != "other")

    def _origin(self, watched: _Watched, traceback: Traceback) -> str:
        frames, library = watched.symptom.frames, watched.library
        if not traceback.has_frames:
            return "bare"
        if not frames or any(part in traceback.parts and part.startswith(library) for part in frames):
            return "own"
        passed = {name for name in self.libraries if f"site-packages/{name}/" in traceback.parts}
        return "other" if traceback.parts.isdisjoint(frames) or passed - {library} else "shared"

    def findings(self) -> Findings:
        for reader in self.readers.values():
            reader.finish()
        own, shared, other, bare = self.hits.values()
        # The same message without a traceback is only an echo: a summary, or another rank's copy.
        sure = {index: quote for index, quote in bare.items() if index not in other and index not in shared}
        sure.update(
            {index: quote for index, quote in shared.items() if self.watched[index].library not in self.sieve.unseen}
        )
        matches, possible = self._by_patch({**sure, **own}), self._by_patch(shared)
        explained = {*sure, *own, *shared}
        unknown = sorted(quote for quote, symptoms in self.unknown.values() if symptoms.isdisjoint(explained))
        unsure = {patch_id: quote for patch_id, quote in possible.items() if patch_id not in matches}
        return Findings(matches, unsure, [_printable(quote) for quote in unknown[:_MOST_UNKNOWN]])

    def _by_patch(self, hits: dict[int, Quote]) -> dict[str, Quote]:
        found: dict[str, Quote] = {}
        for index, quote in sorted(hits.items(), key=lambda item: (item[1].line, item[0])):
            found.setdefault(self.watched[index].patch_id, _printable(quote))
        return found


def _printable(quote: Quote) -> Quote:
    return Quote(quote.line, "".join(filter(str.isprintable, quote.text)).strip())


def search_log(log: IO[str], bugs: Mapping[str, Known]) -> Findings:
    """Which of these bugs the log shows."""
    search = _Search(bugs)
    for line in search.sieve.lines(log):
        search.read(line)
    return search.findings()
