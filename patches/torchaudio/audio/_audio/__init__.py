"""Reads and writes audio with soundfile, for the patches that stand in for torchaudio's removed backends."""
