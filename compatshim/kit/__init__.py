"""What fixes share. It is public, for a team's own patches too: docs/kit.md lists it.

Import the submodule that you need. `kit.torch` and `kit.lightning` need those libraries, so only a `fix.py` or a
`repro.py` may import them.
"""
