from compatshim import Library

TORCHAUDIO = Library("torchaudio", tested="2.11.1")
