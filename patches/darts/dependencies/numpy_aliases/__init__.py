from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import NUMPY

from ... import DARTS

PATCH = Patch(
    summary="With NumPy 2, FFT, the anomaly detectors and the percentage losses crash, and so can a backtest.",
    cause="They use np.complex_, np.Inf, np.NINF and np.NaN, which NumPy 2 removed.",
    change="Gives those names to the modules of darts that use them.",
    workaround="Delete your own assignments to NumPy, such as np.Inf = np.inf. If they stay, they do no harm.",
    targets=[
        "darts.ad.detectors.threshold_detector",
        "darts.models.forecasting.fft",
        "darts.models.forecasting.forecasting_model",
        "darts.utils.losses",
    ],
    symbols=[
        "darts.ad.detectors.threshold_detector.np",
        "darts.models.forecasting.fft.np",
        "darts.models.forecasting.forecasting_model.np",
        "darts.utils.losses.np",
    ],
    calls=[
        "FFT.fit",
        "ThresholdDetector.detect",
        "QuantileDetector.detect",
        "MapeLoss.forward",
        "SmapeLoss.forward",
        "ForecastingModel.historical_forecasts",
    ],
    gates=[Gate(DARTS, fixed="0.32"), Gate(NUMPY, since="2.0")],
    symptoms=[Symptom(r"`np\.(complex_|Inf|NINF|NaN)` was removed in the NumPy 2", frames=["darts/"])],
    upstream=["https://github.com/unit8co/darts/pull/2553"],
    kind="crash",
    for_dependencies=True,
)
