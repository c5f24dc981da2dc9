"""Finds known bugs in tracebacks and job logs."""
