"""Import a torchaudio whose native library does not fit torch, and transform a sound."""

from compatshim.kit.repro import require, skip
import torch
import torchaudio

if torchaudio._extension._IS_TORCHAUDIO_EXT_AVAILABLE:
    skip("torchaudio's native library loads here")
sound = torch.rand(1, 800) - 0.5
require(torchaudio.functional.resample(sound, 8000, 4000).shape == (1, 400), "resampling is wrong")
require(torchaudio.transforms.MelSpectrogram(8000, n_mels=8)(sound).isfinite().all(), "the spectrogram is wrong")
require(torchaudio.functional.lowpass_biquad(sound, 8000, 1000).isfinite().all(), "filtering is wrong")
