from compatshim import Library

QLIB = Library("qlib", distributions=["pyqlib"], tested="0.9.7")
