"""Speech packages, at releases from before torchaudio 2.9, import and read audio."""

import subprocess
import sys
import wave

import pytest
from support.sandbox import clean_environment

READERS = {
    "pyannote.audio": "from pyannote.audio import Audio; Audio().get_duration('a.wav'); sound, _ = Audio()('a.wav')",
    "speechbrain": "from speechbrain.dataio.dataio import read_audio; sound = read_audio('a.wav')",
    "silero-vad": "from silero_vad import read_audio; sound = read_audio('a.wav')",
    "DeepFilterNet": "from df.io import load_audio; sound, _ = load_audio('a.wav', 16000)",
}


@pytest.mark.parametrize("package", READERS)
def test_reads_audio(package, tmp_path):
    with wave.open(str(tmp_path / "a.wav"), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(b"\0\x40" * 16000)

    def run(switch):
        code = f"{READERS[package]}; print(sound.numel(), sound.mean().item())"
        environment = clean_environment(COMPATSHIM=switch, HF_HUB_DISABLE_TELEMETRY=1, PYANNOTE_METRICS_ENABLED=0)
        return subprocess.run(
            [sys.executable, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    assert "torchaudio" in run("off").stderr.splitlines()[-1]
    result = run("on")
    assert result.stdout.endswith("16000 0.5\n"), result.stderr
