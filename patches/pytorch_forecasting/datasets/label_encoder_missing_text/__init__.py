from compatshim import Gate, Patch, Symptom

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary="NaNLabelEncoder(add_nan=True) fails on text with a missing value, which is what it is for.",
    cause="It sorts the labels, to fit them and to count unknown ones, and NaN or None can't be sorted among text.",
    change="Sorts the other labels, and encodes a missing value as 0.",
    workaround='Filling the column with the text "nan" may stay.',
    targets=["pytorch_forecasting.data.encoders"],
    symbols=["NaNLabelEncoder.fit", "NaNLabelEncoder.transform"],
    calls=["NaNLabelEncoder.fit", "NaNLabelEncoder.transform", "TimeSeriesDataSet"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"'<' not supported between instances of '(str|float|NoneType)' and '(str|float|NoneType)'",
            frames=["pytorch_forecasting/data/encoders.py"],
        )
    ],
    kind="crash",
)
