"""Faults that came with newer dependencies. These tests need torch 2.6 or later."""

import pytest


@pytest.fixture(autouse=True)
def _default_patches(patched):
    """Every test here has them."""
