from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="ShapExplainer with target_components explains other components than the ones that it names.",
    cause="For an estimator with several outputs, darts counts positions in your list and not in the series.",
    change="Picks each component's values by its position in the series.",
    workaround="Nothing. Explaining every component, in order, gives what it did.",
    targets=["darts.explainability.shap_explainer"],
    symbols=["_RegressionShapExplainers.shap_explanations"],
    calls=["ShapExplainer.explain", "ShapExplainer.summary_plot", "ShapExplainer.force_plot_from_ts"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    reproducer=Reproducer(fails_with=["the explanation is another component's"], may_skip=["needs shap"]),
    upstream=["https://github.com/unit8co/darts/pull/2428"],
    kind="silent",
)
