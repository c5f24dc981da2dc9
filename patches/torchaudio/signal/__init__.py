"""Functions and transforms of waveforms and spectrograms."""
