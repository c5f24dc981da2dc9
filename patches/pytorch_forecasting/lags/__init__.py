"""Lagged inputs."""
