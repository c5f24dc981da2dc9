"""Regression models and their explainer."""
