from compatshim import Library

from .._tested import NEWEST_TESTED

DARTS = Library("darts", distributions=["darts", "u8darts"], tested=NEWEST_TESTED["darts"], oldest="0.24")
