import pytest

import compatshim


@pytest.fixture
def torchaudio(patched):
    compatshim.apply(enable="torchaudio.without_native_ops")
    import torchaudio

    return torchaudio
