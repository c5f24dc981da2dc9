"""Recorders, rolling tasks and online models."""
