from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="HIST.fit crashes if a stock is missing from its stock_index file.",
    cause="The gap makes the row numbers floats. Qlib fills it with row 733, but only predict casts them back.",
    change=(
        "Training and validation use row 733 for such a stock, as predict does. If that row is missing, or holds "
        "another stock's concepts, they raise an error that says what to add."
    ),
    workaround="Delete the lines that add the missing stocks to the file. If they stay, your rows are used.",
    targets=["qlib.contrib.model.pytorch_hist"],
    symbols=["HIST.test_epoch", "HIST.train_epoch"],
    calls=["HIST.fit"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"arrays used as indices must be of integer", frames=["qlib/contrib/model/pytorch_hist.py"])],
    reproducer=Reproducer(needs=["qlib.load_on_cpu", "qlib.pandas3"]),
    kind="crash",
)
