from compatshim import Gate, Patch, Symptom

from ..._dependencies import PANDAS
from .. import QLIB

PATCH = Patch(
    summary="With pandas 3, some of Qlib's operators, models and reports crash. Ordinary daily backtests still run.",
    cause='Qlib uses what pandas 3 removed: fillna(method=), groupby(axis=), the frequency "M", writes to a view.',
    change="Gives those calls their old meaning, in Qlib alone. pandas itself is not changed.",
    workaround=(
        "Delete the pin pandas<3, or your own copies of the failing functions. Your copies run as before if they stay."
    ),
    targets=[
        "qlib.backtest.profit_attribution",
        "qlib.contrib.data.highfreq_processor",
        "qlib.contrib.model.double_ensemble",
        "qlib.contrib.model.pytorch_hist",
        "qlib.contrib.ops.high_freq",
        "qlib.contrib.report.analysis_model.analysis_model_performance",
        "qlib.contrib.report.analysis_position.parse_position",
        "qlib.model.riskmodel.base",
        "qlib.model.utils",
        "qlib.utils.paral",
        "qlib.utils.resam",
        "qlib.workflow.record_temp",
    ],
    gates=[Gate(QLIB), Gate(PANDAS, since="3.0")],
    symptoms=[
        Symptom(r"(fillna|groupby)\(\) got an unexpected keyword argument '(method|axis)'", frames=["qlib/"]),
        Symptom(r"Invalid frequency: 1?M\b|(array|destination) is read-only", frames=["qlib/"]),
    ],
)
