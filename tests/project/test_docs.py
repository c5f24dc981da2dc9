import os
import re
import sys

import grid_page
import library_pages
import pytest
from pattern_words import messages
from support.catalogue import PATCHES
from support.sandbox import ROOT, write


@pytest.mark.parametrize("library", library_pages.LIBRARIES)
def test_a_librarys_page_is_current_and_has_each_patch(library):
    text = library_pages.page(library).read_text()
    assert text == library_pages.render(library), "run `make docs`"
    assert sorted(re.findall(r"(?m)^### (.*)", text)) == sorted(key for key in PATCHES if key.startswith(f"{library}."))


def test_a_pattern_is_spelt_as_its_messages():
    assert messages(r"^no (a )?(GPU|np\.int) at \d+ here\b") == ["no GPU at … here", "no np.int at … here"]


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
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("patches/**/*.md")]:
        for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_every_patch_says_what_to_delete_from_a_workaround():
    assert [key for key, patch in PATCHES.items() if not patch.workaround] == []
