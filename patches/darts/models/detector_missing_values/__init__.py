from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "On scores that contain NaN, QuantileDetector finds no anomalies after a fit, and IQRDetector can't be fitted."
    ),
    cause="One NaN makes the quantile NaN, and no value exceeds that.",
    change=(
        "Computes the thresholds from the known values. Raises an error where a score would be compared with a "
        "threshold that is NaN, as after a fit without the patch."
    ),
    workaround="Fit the detector again. Code that drops the NaNs first does no harm.",
    targets=["darts.ad.detectors.quantile_detector"],
    symbols=["QuantileDetector._detect_core", "darts.ad.detectors.quantile_detector.np"],
    calls=["QuantileDetector.fit", "QuantileDetector.fit_detect", "QuantileDetector.detect", "IQRDetector.fit"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the flags are"]),
    kind="silent",
)
