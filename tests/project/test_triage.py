"""The lists of upstream's fixes, against the catalogue and the README."""

from collections import Counter

import library_pages
from support.catalogue import BOUNDS, PATCHES, TRIAGE

from compatshim._model.triage import KNOWN, PATCHED

ROWS = [(f"{library}.{row.name}", row) for library, rows in TRIAGE.items() for row in rows]


def test_a_patched_bug_has_no_row():
    assert [key for key, row in ROWS if row.verdict == PATCHED] == []


def test_a_known_bug_has_an_id_of_its_own_and_says_why_it_has_no_patch():
    known = Counter(key for key, row in ROWS if row.verdict == KNOWN)
    assert known and [key for key, count in known.items() if count > 1 or key in PATCHES or key in BOUNDS] == []
    assert [key for key, row in ROWS if row.verdict == KNOWN and not row.since] == []
    assert [row.summary for _, row in ROWS if row.verdict != PATCHED and not row.why] == []


def test_every_silent_bug_is_cured_by_default():
    assert [key for key, patch in PATCHES.items() if patch.kind == "silent" and not patch.default] == []


def test_the_readme_counts_the_silent_bugs():
    assert library_pages.README.read_text() == library_pages.readme(), "run `make docs`"
