import os
import re
import sys

import catalogue_page
import grid_page
from support.sandbox import ROOT, write


def test_the_catalogue_page_is_current():
    assert catalogue_page.PAGE.read_text() == catalogue_page.render(), "run `make docs`"


def test_the_grid_page_is_current_and_explains_all_that_is_broken():
    assert grid_page.PAGE.read_text() == grid_page.render(), "run `make docs`"
    assert "unexplained" not in grid_page.render()


def test_the_guides_example_works(sandbox):
    guide = (ROOT / "docs" / "writing-a-patch.md").read_text()
    files = re.findall(r"As\s`([\w/.]+)`:\n\n```python\n(.*?)```", guide, re.DOTALL)
    assert len(files) == 4
    for name, source in files:
        write(sandbox.work / name, source)
    (commands,) = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    assert sandbox.run("sh", "-ec", commands, PATH=path).stdout.startswith("fixed      pricing.round_cents")


def test_links_between_pages_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("patches/**/*.md")]:
        for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_every_patch_says_what_to_delete_from_a_workaround():
    assert [key for key, patch in catalogue_page.PATCHES.items() if not patch.workaround] == []
