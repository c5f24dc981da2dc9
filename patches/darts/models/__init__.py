"""Statistical, conformal and anomaly models, and what all models share."""
