"""Runs an old release's own tests, for grid.py: upstream_old.py LIBRARY patched|unpatched OUTCOMES [EARLIER]

With EARLIER, the outcomes of another run, it leaves out the tests that passed there.
"""

import sys
from pathlib import Path

from upstream_suites import OLD_SUITES
from upstream_tests import run

CASES, SECONDS = 2, 10

if __name__ == "__main__":
    library, side, outcomes, *earlier = sys.argv[1:]
    options = [f"--sample={CASES}", f"--timeout={SECONDS}", *(f"--unless-passed-in={path}" for path in earlier)]
    run(library, side, Path(outcomes), *options, suite=OLD_SUITES[library])
