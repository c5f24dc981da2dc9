"""Reads a transcript without a comma."""

from pathlib import Path
from unittest import mock

from observed import report
from torchaudio.datasets import CMUARCTIC

folder = Path("ARCTIC/cmu_us_aew_arctic/etc")
folder.mkdir(parents=True)
(folder / "txt.done.data").write_text('( arctic_a0001 "Good morning." )\n')
with mock.patch("torchaudio.load", return_value=(None, 16000)):
    transcript = CMUARCTIC(".")[0][2]
report(transcript)
