"""Models."""

TFT_MODULES = [
    "pytorch_forecasting.models.temporal_fusion_transformer",
    "pytorch_forecasting.models.temporal_fusion_transformer._tft",
]
"""The model moved from the first to the second."""
