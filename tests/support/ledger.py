"""What the stacks have shown so far, kept as empty files in the folder that `--ledger` names.

A stack can prove only the patches that its releases need. So each one notes what it proved, and
tests/project/test_ledger.py checks at the end that no patch was left out.
"""

from pathlib import Path

PROVEN = "proven"
"""A patch whose reproducer failed without it, and passed with it."""
REACHED = "reached"
"""A differential program, and a patch that was applied while the program passed through its code."""
COMPARED = "compared"
"""A differential program that did the same with the patches off and on."""
VIOLATED, KEPT = "violated", "kept"
"""A bound whose reproducer failed past it, and one whose reproducer passed within it."""


class Ledger:
    def __init__(self, config):
        self.folder, self.is_quick = config.getoption("ledger"), config.getoption("quick")

    def note(self, fact, name):
        if self.folder:
            Path(self.folder, fact).mkdir(parents=True, exist_ok=True)
            Path(self.folder, fact, name).touch()

    def has(self, fact, name):
        return bool(self.folder) and Path(self.folder, fact, name).exists()

    def spares(self, fact, name):
        """Whether a quick run may leave out what an earlier stack has shown."""
        return self.is_quick and self.has(fact, name)
