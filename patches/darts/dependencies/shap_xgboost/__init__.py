from compatshim import Gate, Library, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import XGBOOST

from ... import DARTS

PATCH = Patch(
    summary="With XGBoost 3.1 or later and shap before 0.50, ShapExplainer crashes on an XGBModel.",
    cause="XGBoost now stores its base score as a list, which only a shap that needs NumPy 2 can read.",
    change="Gives shap the numbers in that list, one for each output.",
    workaround="Delete the pin on XGBoost. If it stays, it does no harm.",
    targets=["darts.explainability.shap_explainer"],
    symbols=["shap.explainers._tree.decode_ubjson_buffer", "XGBTreeModelLoader.__init__"],
    calls=["ShapExplainer"],
    gates=[Gate(DARTS), Gate(XGBOOST, since="3.1"), Gate(Library("shap"), since="0.45", fixed="0.50")],
    symptoms=[Symptom(r"could not convert string to float: '\[[-\d.E,]+\]'", frames=["darts/explainability/"])],
    reproducer=Reproducer(may_skip=["needs xgboost and shap", "xgboost is not installed"]),
    kind="crash",
    for_dependencies=True,
)
