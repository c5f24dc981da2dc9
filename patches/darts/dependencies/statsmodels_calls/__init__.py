from compatshim import Gate, Patch, Symptom, Target
from compatshim.kit.dependencies import STATSMODELS

from ... import DARTS

PATCH = Patch(
    summary="With statsmodels 0.15, Theta, FourTheta, plot_ccf, the KPSS test and the tests that use it crash.",
    cause="SimpleExpSmoothing no longer has a default way to start, and kpss and ccovf no longer take a column.",
    change="Starts the smoothing as older statsmodels did, from the first value, and passes flat arrays.",
    workaround="Delete the pin statsmodels<0.15. If it stays, the patch is not needed.",
    targets=[
        Target("darts.models.forecasting.theta", "mend_theta"),
        Target("darts.utils.statistics", "mend_statistics"),
    ],
    symbols=["darts.models.forecasting.theta.hw", "darts.utils.statistics.ccovf", "darts.utils.statistics.kpss"],
    calls=["Theta.fit", "FourTheta.fit", "stationarity_test_kpss", "stationarity_tests", "plot_ccf"],
    gates=[Gate(DARTS, fixed="0.47"), Gate(STATSMODELS, since="0.15")],
    symptoms=[
        Symptom(r"initialization_method must be a string", frames=["darts/models/forecasting/theta.py"]),
        Symptom(
            r"shapes \(\d+,1\) and \(\d+,1\) not aligned|could not be broadcast together",
            frames=["darts/utils/statistics.py"],
        ),
    ],
    kind="crash",
    for_dependencies=True,
)
