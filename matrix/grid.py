"""Runs the workflows on every minor release with today's dependencies, off and on, and records that in grid.json.

It goes on where it stopped. With --own-tests it runs some old releases' own tests instead.
"""

import argparse
import fnmatch
import json
import sys
from datetime import date

import results
from environment import ROOT, in_lanes
from grid_page import FILE, PAGE, reason_for, render
from grid_plan import COMPARED, GRID, OWN_TESTS, TEST_TOOLS
from upstream_tests import KEPT, read_outcomes
from workflow_runs import REFERENCES, compare, errors, run_steps, write_reference

SHOWN_VERSIONS = ("torch", "numpy", "pandas")


def bounds_for(shop, python):
    return " ".join(line for line in shop.run(python, "-m", "compatshim", "constraints").splitlines() if line[0] != "#")


def run_workflow(shop, lane, release):
    is_compared = release.name in COMPARED.split()
    if is_compared and not (REFERENCES / f"{release.name}.json").exists():
        write_reference(release.name, run_steps(shop.install(lane, release.on_its_own_date()), release.library, "off"))
    python = shop.install(lane, release.today())
    installed = json.loads(shop.run("uv", "pip", "list", "-q", "--format=json", "--python", python))
    off, on = (run_steps(python, release.library, switch) for switch in ("off", "on"))
    record = {"day": str(date.today()), "steps": len(on), "off": len(off) - len(errors(off)), "broken": errors(on)}
    record["versions"] = {each["name"]: each["version"] for each in installed if each["name"] in SHOWN_VERSIONS}
    if errors(on) and (bounds := bounds_for(shop, python)):
        on.update(run_steps(shop.install(lane, release.today(bounds)), release.library, "on", *errors(on)))
        record["bounded"] = {"bounds": bounds, "broken": errors(on)}
    if is_compared:
        agrees = compare(release.name, on)
        record["compared"] = {"steps": len(agrees), "differ": [step for step in agrees if not agrees[step]]}
    return release.name, record


def run_own_tests(shop, lane, release):
    """They run patched on today's dependencies. Those that don't pass run unpatched on those of the release's date."""
    script, tools = ROOT / "matrix" / "upstream_old.py", TEST_TOOLS[release.library]
    today, then = (KEPT / "old" / f"{release.name}-{side}.jsonl" for side in ("today", "then"))
    bounds = bounds_for(shop, shop.install(lane, release.today(tools)))
    shop.run(shop.install(lane, release.today(f"{tools} {bounds}")), script, release.library, "patched", today)
    shop.run(shop.install(lane, release.on_its_own_date(tools)), script, release.library, "unpatched", then, today)
    now, earlier, failures = read_outcomes(today), read_outcomes(then), read_outcomes(today.with_suffix(".errors"))
    lost = {}
    for name in (name for name in earlier if earlier[name] == "passed" and now.get(name) != "passed"):
        # A file that can't be imported has one outcome, under its own name.
        lost[name] = " ".join(failures.get(name) or failures.get(name.partition("::")[0]) or ["not run"])
    counts = {outcome: [*now.values()].count(outcome) for outcome in ("passed", "too slow")}
    return release.name, {"day": str(date.today()), **counts, "lost": lost}


def main(own_tests, again, jobs):
    stored, section = (
        {"workflows": {}, "own tests": {}, **results.read(FILE)},
        "own tests" if own_tests else "workflows",
    )
    work = [release for release in GRID if not own_tests or release.name in OWN_TESTS.split()]
    work = [each for each in work if each.name not in stored[section] or fnmatch.fnmatch(each.name, again)]
    work.sort(key=lambda release: release.name not in COMPARED.split())  # those tell the most
    function = run_own_tests if own_tests else run_workflow
    for name, record in in_lanes(f"grid/{function.__name__}", function, work, jobs):
        stored = {**stored, **results.read(FILE)}
        stored[section][name] = record
        results.write(stored, FILE)
        print(
            name,
            *(f"\n    {key}: {error}" for key, error in record.get("broken", record.get("lost")).items()),
            flush=True,
        )
    PAGE.write_text(render())
    if own_tests:
        return any(
            record["lost"].keys() != results.expected_failures(name).keys() for name, record in stored[section].items()
        )
    return not all(reason_for(*failure) for record in stored[section].values() for failure in record["broken"].items())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--own-tests", action="store_true")
    parser.add_argument("--again", default="", metavar="GLOB", help="run these releases again, such as darts-*")
    parser.add_argument("--jobs", type=int, default=2, help="environments at a time")
    sys.exit(main(**vars(parser.parse_args())))
