"""Writes patches/index.txt from the declarations."""

from environment import ROOT
from support.catalogue import ENTRIES

from compatshim._model import index

FILE = ROOT / "patches" / "index.txt"


def render():
    return index.render(ENTRIES.values())


if __name__ == "__main__":
    FILE.write_text(render())
