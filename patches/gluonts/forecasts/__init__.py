"""Forecasts and their evaluation."""
