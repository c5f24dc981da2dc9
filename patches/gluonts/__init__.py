from compatshim import Library

GLUONTS = Library("gluonts", tested="0.17.0")
