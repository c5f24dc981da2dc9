"""Installs the releases in plan.py, verifies the patches on them, and records the verdicts in results.json.

It goes on where it stopped, and tries again whatever failed. It removes its folder, .matrix, when it ends.
"""

import argparse
import sys

import results
from environment import Unusable, in_lanes
from plan import CELLS, NEWEST, Cell
from support.catalogue import BACKPORTED

from compatshim._startup import Flags
from compatshim._startup.variables import split_ids

BAD = ("failed", "missed")


def patches_of(globs):
    return sorted(set(Flags().catalogues.named(split_ids(globs))))


def planned_for(cell):
    """A backport is tried only in the cells that name it."""
    return [key for key in patches_of(cell.patches) if key not in BACKPORTED or key in cell.patches.split()]


def verify_all(work, jobs):
    """Yields each cell with its outcome, as it finishes."""

    def verify(shop, lane, item):
        try:
            versions, verdicts = shop.verify(lane, *item)
        except Unusable as error:
            return item[0], {"versions": {}, "verdicts": {}, "untried": str(error)}
        return item[0], {"versions": versions, "verdicts": {v["id"]: [v["verdict"], v["detail"]] for v in verdicts}}

    return in_lanes("matrix", verify, work, jobs)


def sweep(jobs, again, only):
    stored = results.read()
    known = {cell.name: stored[cell.name] for cell in CELLS if cell.name in stored}
    work, allowed = [], BACKPORTED if only == "backports" else patches_of(only)
    for cell in CELLS:
        earlier = known.get(cell.name, {}).get("verdicts", {})
        done = {key for key, (verdict, _) in earlier.items() if verdict not in BAD} - set(patches_of(again))
        if missing := [key for key in planned_for(cell) if key not in done and key in allowed]:
            work.append((cell, missing))
    for count, (cell, outcome) in enumerate(verify_all(work, jobs), 1):
        print(f"[{count}/{len(work)}] {cell.name}", outcome.get("untried", ""), flush=True)
        for key, (verdict, detail) in outcome["verdicts"].items():
            print(f"    {verdict:10} {key}", detail if verdict in (*BAD, "skipped") else "", flush=True)
        earlier = known.get(cell.name)
        if earlier and earlier["versions"].items() <= outcome["versions"].items():
            outcome["verdicts"] = {**earlier["verdicts"], **outcome["verdicts"]}
        if outcome["verdicts"] or not (earlier and earlier["verdicts"]):  # a failed download erases nothing
            known[cell.name] = {**outcome, "python": cell.python, "day": cell.day}
        results.write(known)
    results.write(known)
    return any(verdict in BAD for _, _, verdict, _ in results.runs(known))


def drift_of(verdict, detail):
    if verdict == "failed":
        return "NEEDLESS" if detail.endswith("passes without the patch") else "BROKEN"
    return {"fixed": "still needed", "not-needed": "gated off", "missed": "GATED OFF, BUT THE BUG IS BACK"}.get(
        verdict, verdict
    )


def drift(jobs):
    """Each library's newest release, with its newest dependencies. Nothing is recorded."""
    work = [(Cell(packages, "", ""), patches_of(f"{library}.*")) for library, packages in NEWEST.items()]
    drifted = False
    for cell, outcome in verify_all(work, jobs):
        print(f"{cell.name}:", outcome.get("untried") or ", ".join(map(" ".join, outcome["versions"].items())))
        drifted |= "untried" in outcome
        for key, (verdict, detail) in outcome["verdicts"].items():
            print(f"    {key}: {drift_of(verdict, detail)}", f"({detail})" if verdict in (*BAD, "skipped") else "")
            drifted |= verdict in BAD
    return drifted


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drift", action="store_true", help=drift.__doc__)
    parser.add_argument("--again", default="", metavar="IDS", help="verify these patches again, after changing them")
    parser.add_argument("--only", default="*", metavar="IDS", help="leave out all other patches; or `backports`")
    parser.add_argument("--jobs", type=int, default=2, help="environments at a time")
    arguments = parser.parse_args()
    sys.exit(drift(arguments.jobs) if arguments.drift else sweep(arguments.jobs, arguments.again, arguments.only))
