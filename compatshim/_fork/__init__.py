"""Writes a library's wheel again as a fork that patches itself, and the wheels that the fork requires."""
