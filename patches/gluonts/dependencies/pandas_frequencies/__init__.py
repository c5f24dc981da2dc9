from compatshim import Gate, Patch, Symptom, Target
from compatshim.kit.dependencies import PANDAS

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "Month-end, quarter-end and year-end data is refused. Up to 0.14, hourly and monthly lags fail and their "
        "seasonality silently becomes 1."
    ),
    cause='pandas 2.2 renamed its frequencies, and spells some differently for periods ("M") and for offsets ("ME").',
    change="Accepts every spelling, and hands pandas and GluonTS the one that each expects.",
    targets=[
        Target("gluonts.time_feature._base", "mend_offsets"),
        Target("gluonts.time_feature.lag", "mend_lags"),
        Target("gluonts.time_feature.seasonality", "mend_seasonality"),
        Target("gluonts.dataset.common", "mend_list_datasets"),
        Target("gluonts.dataset.pandas", "mend_pandas_datasets"),
        Target("gluonts.zebras._freq", "mend_zebras"),
    ],
    symbols=[
        "Freq.from_pandas",
        "Freq.to_pandas",
        "PandasDataset._pair_to_dataentry",
        "gluonts.dataset.common._as_period",
        "gluonts.dataset.common.to_offset",
        "gluonts.dataset.pandas.infer_freq",
        "gluonts.time_feature._base.to_offset",
        "gluonts.time_feature.lag.norm_freq_str",
        "gluonts.time_feature.lag.to_offset",
        "gluonts.time_feature.seasonality.get_seasonality",
        "gluonts.time_feature.seasonality.pd",
    ],
    calls=[
        "PandasDataset",
        "ListDataset",
        "FileDataset",
        "get_lags_for_frequency",
        "get_seasonality",
        "time_features_from_frequency_str",
    ],
    gates=[Gate(GLUONTS), Gate(PANDAS, since="2.2")],
    symptoms=[
        Symptom(r"(?i)for Period, please use '\w+(-\w+)?' instead of|invalid frequency\b", frames=["gluonts/"]),
    ],
    upstream=["https://github.com/awslabs/gluonts/issues/3106", "https://github.com/awslabs/gluonts/pull/3117"],
    workaround=(
        "Delete code that respells frequencies or passes lags and seasonalities by hand. If it stays, it does no harm. "
        "Up to 0.14, a WaveNetEstimator that is to take weights which were trained with this bug needs seasonality=1."
    ),
    kind="silent",
)
