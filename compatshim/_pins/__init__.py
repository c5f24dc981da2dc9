"""Finds the known bugs of the releases that a requirements file or a lock file pins."""
