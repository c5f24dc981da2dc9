from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary="FFT forecasts a season one step early, whenever it crops the series to whole seasons.",
    cause=(
        "It drops the step that matches the first forecast too. Its documentation says that the cropped series starts "
        "with that step."
    ),
    change="Keeps that step. A model that was fitted before keeps its forecast.",
    workaround=(
        "Delete the shift with which you correct the forecast, and fit again. If it stays, the forecast is one step "
        "late."
    ),
    targets=["darts.models.forecasting.fft"],
    symbols=["darts.models.forecasting.fft._crop_to_match_seasons"],
    calls=["FFT.fit"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(needs=["darts.numpy_aliases"], fails_with=[r"the next week is"]),
    kind="silent",
)
