from compatshim import Library

from .._tested import NEWEST_TESTED

QLIB = Library("qlib", distributions=["pyqlib"], tested=NEWEST_TESTED["qlib"])
