"""Code that reaches a worker as text, so that it runs where compatshim is not installed.

`holder.py` and one other file run in a single namespace. They import no part of compatshim at the top.
"""
