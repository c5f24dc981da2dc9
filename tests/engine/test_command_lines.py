"""A printed command's words stay text in the shell that it is pasted into."""

import shlex
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compatshim._text import _for_powershell, command_line


@pytest.mark.skipif(sys.platform == "win32", reason="a POSIX shell's rules")
@given(st.lists(st.text()))
def test_a_posix_shell_gets_the_same_words(words):
    assert shlex.split(command_line(words)) == words


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("darts==0.30.0+compatshim.h1", "darts==0.30.0+compatshim.h1"),
        (r".\wheels\a.whl", r".\wheels\a.whl"),
        ("--find-links", "--find-links"),
        ("pyarrow<26", '"pyarrow<26"'),
        ("a,b", '"a,b"'),
        (r"C:\Ann's files", r'''"C:\Ann's files"'''),
        ("compatshim @ git+https://a/b", '"compatshim @ git+https://a/b"'),
        ("$(it's)", "'$(it''s)'"),
        ("", '""'),
    ],
)
def test_powershell(word, written):
    assert _for_powershell(word) == written
