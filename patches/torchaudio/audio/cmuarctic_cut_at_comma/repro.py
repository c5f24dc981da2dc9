"""Read a transcript that has a comma."""

from compatshim.kit.repro import require
import tempfile
from pathlib import Path
from unittest import mock
from torchaudio.datasets import CMUARCTIC

with tempfile.TemporaryDirectory() as root, mock.patch("torchaudio.load", return_value=(None, 16000)):
    folder = Path(root, "ARCTIC/cmu_us_aew_arctic/etc")
    folder.mkdir(parents=True)
    (folder / "txt.done.data").write_text('( arctic_a0001 "Good morning, all." )\n')
    transcript = CMUARCTIC(root)[0][2]
require(transcript == "Good morning, all.", f"the transcript is {transcript!r}")
