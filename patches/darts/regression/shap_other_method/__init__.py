from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary='ShapExplainer runs the permutation method when asked for shap_method="partition".',
    cause="It builds the same explainer for both names.",
    change="Builds the partition explainer, whose values differ. The other methods are untouched.",
    workaround='Nothing. To get the earlier explanations, ask for shap_method="permutation".',
    targets=["darts.explainability.shap_explainer"],
    symbols=["_RegressionShapExplainers._build_explainer_sklearn"],
    calls=["ShapExplainer"],
    gates=[Gate(BACKPORTS, fixed="0.45")],
    upstream=["https://github.com/unit8co/darts/pull/3049"],
    reproducer=Reproducer(fails_with=["no partition explainer was built"], may_skip=["needs shap"]),
    kind="silent",
)
