from compatshim import Library

from .._tested import NEWEST_TESTED

GLUONTS = Library("gluonts", tested=NEWEST_TESTED["gluonts"], oldest="0.13")
