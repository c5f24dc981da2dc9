from compatshim import Gate, Library, Patch, Symptom, Target

from .. import DARTS

PATCH = Patch(
    summary="With statsmodels 0.15, Theta, FourTheta, the KPSS test and the tests that use it crash.",
    cause="SimpleExpSmoothing no longer has a default way to start, and kpss no longer takes a column.",
    change="Starts the smoothing as older statsmodels did, from the first value, and passes kpss a flat array.",
    workaround="Delete the pin statsmodels<0.15. If it stays, the patch is not needed.",
    targets=[
        Target("darts.models.forecasting.theta", "mend_theta"),
        Target("darts.utils.statistics", "mend_kpss"),
    ],
    gates=[Gate(DARTS, fixed="0.47"), Gate(Library("statsmodels"), since="0.15")],
    symptoms=[
        Symptom(r"initialization_method must be a string", frames=["darts/models/forecasting/theta.py"]),
        Symptom(r"shapes \(\d+,1\) and \(\d+,1\) not aligned", frames=["darts/utils/statistics.py"]),
    ],
    kind="crash",
)
