from compatshim import Library

DARTS = Library("darts", distributions=["darts", "u8darts"], tested="0.48.1")
