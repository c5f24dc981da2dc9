from compatshim import Gate, Patch, Symptom, Target
from compatshim.kit.dependencies import PANDAS

from ... import DARTS

PATCH = Patch(
    summary='With pandas 3, freq="H", "M", "Q", "Y", "T" and "S" are refused, and so are darts\' own hourly datasets.',
    cause="pandas 3 dropped those spellings.",
    change="Where darts is given one that pandas refuses, it gets the new spelling.",
    workaround='Nothing. "h", "ME" and the other new spellings pass through unchanged.',
    targets=[
        Target("darts.timeseries", "mend_series"),
        Target("darts.utils.timeseries_generation", "mend_functions"),
        Target("darts.utils.utils", "mend_functions"),
        Target("darts.dataprocessing.transformers.midas", "mend_midas"),
    ],
    symbols=[
        "MIDAS.__init__",
        "TimeSeries._restore_from_frequency",
        "TimeSeries._restore_xarray_from_frequency",
        "TimeSeries.resample",
        "darts.utils.timeseries_generation.generate_index",
        "darts.utils.utils.generate_index",
        "darts.utils.utils.n_steps_between",
    ],
    calls=[
        "TimeSeries.from_dataframe",
        "TimeSeries.from_times_and_values",
        "TimeSeries.resample",
        "generate_index",
        "n_steps_between",
        "MIDAS",
    ],
    gates=[Gate(DARTS), Gate(PANDAS, since="3.0")],
    symptoms=[Symptom(r"Invalid frequency: -?\d*(H|T|S|L|U|N|M|Q|Y|A|AS|B[MQHAY]|SM)\b", frames=["darts/"])],
    kind="crash",
    for_dependencies=True,
)
