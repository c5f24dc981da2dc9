from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary="QuantileDetector and IQRDetector find no anomalies after a fit on scores that contain NaN.",
    cause="One NaN makes the quantile NaN, and no value exceeds that.",
    change="Computes the thresholds from the known values. A detector that is fitted already keeps its own.",
    workaround="Fit the detector again. Code that drops the NaNs first does no harm.",
    targets=["darts.ad.detectors.quantile_detector"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the flags are"]),
    kind="silent",
)
