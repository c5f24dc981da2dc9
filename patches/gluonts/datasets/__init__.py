"""Datasets and their scaling."""
