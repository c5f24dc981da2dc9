from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="pred_autocorr crashes on a DataFrame, such as a recorder's pred.pkl.",
    cause="It takes the first column, and then asks that series for its columns.",
    change="Gives it the first column.",
    workaround="Picking the column yourself may stay.",
    targets=["qlib.contrib.eva.alpha"],
    symbols=["qlib.contrib.eva.alpha.pred_autocorr"],
    calls=["pred_autocorr", "pred_autocorr_all"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"'Series' object has no attribute 'columns'", frames=["qlib/contrib/eva/alpha.py"])],
    kind="crash",
)
