"""Build the datasets of two stores with the same settings. The price is 1 in one store, and 5 in the other."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting.data import NaNLabelEncoder
from sklearn.preprocessing import StandardScaler

settings = {"scalers": {"price": StandardScaler()}, "categorical_encoders": {"store": NaNLabelEncoder(add_nan=True)}}
dataset(sales([0]).assign(price=1.0), **settings)
fits = dataset(sales([1]).assign(price=5.0), **settings).get_parameters()
found = fits["scalers"]["price"].mean_.tolist(), list(fits["categorical_encoders"]["store"].classes_)
require(found == ([5], ["nan", "s1"]), f"the second dataset has the first one's fits: {found}")
