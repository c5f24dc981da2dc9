from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="get_beta and get_alpha return a 2 by 2 matrix, none of whose entries is the beta or the alpha.",
    cause=(
        "The whole covariance matrix is divided by a variance with another denominator. That contradicts the "
        "definition of beta."
    ),
    change="Returns the number.",
    workaround=(
        "Delete the [0, 1] with which you pick an entry, and any factor that corrects it. If the index stays, it "
        "raises IndexError."
    ),
    targets=["qlib.contrib.evaluate_portfolio"],
    symbols=["qlib.contrib.evaluate_portfolio.get_beta"],
    calls=["get_beta", "get_alpha"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the beta is"]),
    kind="silent",
)
