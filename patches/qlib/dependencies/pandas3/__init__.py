from compatshim import Gate, Patch, Symptom, Target
from compatshim.kit.dependencies import PANDAS

from ... import QLIB

PATCH = Patch(
    summary="With pandas 3, some of Qlib's operators, models and reports crash. Ordinary daily backtests still run.",
    cause='Qlib uses what pandas 3 removed: fillna(method=), groupby(axis=), the frequency "M", writes to a view.',
    change="Gives those calls their old meaning, in Qlib alone. pandas itself is not changed.",
    workaround=(
        "Delete the pin pandas<3, or your own copies of the failing functions. Your copies run as before if they stay."
    ),
    targets=[
        Target("qlib.backtest.profit_attribution", "mend_attribution"),
        Target("qlib.contrib.data.highfreq_processor", "mend_highfreq_processor"),
        Target("qlib.contrib.model.double_ensemble", "mend_double_ensemble"),
        Target("qlib.contrib.model.highfreq_gdbt_model", "mend_highfreq_model"),
        Target("qlib.contrib.model.pytorch_hist", "mend_hist"),
        Target("qlib.contrib.ops.high_freq", "mend_high_freq"),
        Target("qlib.contrib.report.analysis_model.analysis_model_performance", "mend_model_report"),
        Target("qlib.contrib.report.analysis_position.parse_position", "mend_parse_position"),
        Target("qlib.contrib.report.analysis_position.risk_analysis", "mend_risk_report"),
        Target("qlib.model.riskmodel.base", "mend_risk_model"),
        Target("qlib.model.utils", "mend_model_utils"),
        Target("qlib.utils.paral", "mend_paral"),
        Target("qlib.utils.resam", "mend_resam"),
        Target("qlib.workflow.record_temp", "mend_records"),
    ],
    symbols=[
        "BFillNan._load_internal",
        "FFillNan._load_internal",
        "ConcatDataset.__getitem__",
        "HFLGBModel._prepare_data",
        "HIST.fit",
        "HIST.predict",
        "RiskModel.predict",
        "HighFreqNorm.__call__",
        "MultiPassPortAnaRecord.random_init",
        "qlib.backtest.profit_attribution.D",
        "qlib.contrib.model.double_ensemble.pd",
        "qlib.contrib.report.analysis_model.analysis_model_performance.pd",
        "qlib.contrib.report.analysis_position.parse_position.get_stock_weight_df",
        "qlib.contrib.report.analysis_position.parse_position.parse_position",
        "qlib.contrib.report.analysis_position.risk_analysis._get_monthly_analysis_with_feature",
        "qlib.utils.paral.datetime_groupby_apply",
        "qlib.utils.resam.get_valid_value",
    ],
    calls=[
        "datetime_groupby_apply",
        "resam_ts_data",
        "HFLGBModel.fit",
        "HIST.fit",
        "RiskModel.predict",
        "brinson_pa",
        "model_performance_graph",
    ],
    gates=[Gate(QLIB), Gate(PANDAS, since="3.0")],
    symptoms=[
        Symptom(r"(fillna|groupby|resample)\(\) got an unexpected keyword argument '(method|axis)'", frames=["qlib/"]),
        Symptom(r"for dtype '(float32|int\d+)'", frames=["qlib/contrib/model/highfreq_gdbt_model.py"]),
        Symptom(r"KeyError: 'annualized_return'", frames=["qlib/contrib/report/"]),
        Symptom(r"Invalid frequency: 1?M\b|(array|destination) is read-only", frames=["qlib/"]),
    ],
    upstream=["https://github.com/microsoft/qlib/pull/1987"],
    kind="crash",
    for_dependencies=True,
)
