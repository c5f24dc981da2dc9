"""Lays a report out for a terminal, on one screen."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from .._text import WIDTH, counted, printable, some, wrapped
from .report import Record
from .wording import Section, closing_lines, headline, sections

MOST_LINES = 24
_MOST_WHEN_BRIEF = 6
_WIDEST_PLACE = 24


def as_screen(report: Record) -> list[str]:
    """Sections are shortened, from the last to the first, until it fits."""
    parts = sections(report)
    places = [len(_place(record)) for section in parts for record in section.records]
    margin = 4 + max((width for width in places if width <= _WIDEST_PLACE), default=8)
    for in_full in range(len(parts), -1, -1):
        lines = wrapped(headline(report))
        for index, section in enumerate(parts):
            lines += [""] * (index == 0 or index <= in_full)
            shorten = _brief if index == 0 else _as_ids
            lines += (_in_full if index < in_full else shorten)(section, margin)
        closing = [line for text in closing_lines(report) for line in wrapped(text)]
        lines += [""] * bool(parts and closing) + closing
        if len(lines) <= MOST_LINES:
            break
    return lines


def _place(record: Record) -> str:
    return printable(record["where"][0]) if record["where"] else "elsewhere"


def _in_full(section: Section, margin: int) -> Iterator[str]:
    yield from wrapped(section.heading)
    for record in section.records:
        also = f"Also at {', '.join(record['where'][1:])}" * (len(record["where"]) > 1)
        yield from _entry(record, margin, [*wrapped(record["summary"], WIDTH - margin), *wrapped(also, WIDTH - margin)])


def _brief(section: Section, margin: int) -> Iterator[str]:
    yield from wrapped(section.heading)
    for record in section.records[:_MOST_WHEN_BRIEF]:
        yield from _entry(record, margin, [textwrap.shorten(record["summary"], WIDTH - margin, placeholder=" ...")])
    rest = [f"{record['id']} at {_place(record)}" for record in section.records[_MOST_WHEN_BRIEF:]]
    yield from wrapped(f"And {some(rest, 4)}." * bool(rest), indent=2)


def _as_ids(section: Section, _: int) -> Iterator[str]:
    yield from wrapped(f"{section.heading}: {some([record['id'] for record in section.records], 2)}.")


def _entry(record: Record, margin: int, words: list[str]) -> Iterator[str]:
    place, times = f"  {_place(record)}  ", counted(record["count"], "time", "times")
    if len(place) > margin:
        yield place.rstrip()
    for index, line in enumerate(
        [*words, f"{record['id']}  {times:>{max(WIDTH - margin - len(record['id']) - 2, 0)}}"]
    ):
        yield (place if index == 0 and len(place) <= margin else "").ljust(margin) + printable(line)
