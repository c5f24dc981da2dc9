"""Helpers for the laws: tests that hold for all valid inputs, and need no expected value."""

import random
from itertools import combinations, product

import pytest


def in_pairs(**options):
    """Parametrises a test with few cases, among which every two options take all their pairs of values."""
    cases = list(product(*options.values()))
    random.Random(0).shuffle(cases)

    def pairs(case):
        return set(combinations(enumerate(map(repr, case)), 2))

    left, chosen = set().union(*map(pairs, cases)), []
    while left:
        chosen.append(best := max(cases, key=lambda case: len(pairs(case) & left)))
        left -= pairs(best)
    return pytest.mark.parametrize(list(options), chosen, ids=str)
