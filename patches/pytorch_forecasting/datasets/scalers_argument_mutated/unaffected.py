"""Passes the same scalers to training and validation sets, builds each twice, and reads the fits from its own objects.

Needs: pytorch-forecasting>=1.1,<1.2
"""

from observed import report
from pytorch_forecasting.data import NaNLabelEncoder
from pytorch_forecasting_setup import dataset
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler()
shared = {"scalers": {"t": scaler}, "categorical_encoders": {"store": NaNLabelEncoder(add_nan=True)}}
for _ in range(2):
    training = dataset(**shared)
    report(training[0], scaler.mean_, sorted(shared["categorical_encoders"]))
    report(dataset(length=26, min_prediction_idx=20, **shared)[0], dataset("b", 26, predict_mode=True, **shared)[0])
report(dataset("c", 30, scalers=training.scalers)[0])
