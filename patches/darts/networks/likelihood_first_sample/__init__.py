from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="BernoulliLikelihood, ExponentialLikelihood and four more train on only the first output of a batch.",
    cause=(
        "A likelihood with one parameter takes the first row of its tensor for the first of a tuple of "
        "parameters. Every target is then scored against that row. The others are ContinuousBernoulli, Dirichlet,"
        " Geometric and HalfNormal, and the prior of Poisson."
    ),
    change="Scores each target against its own output. A loaded model forecasts as before.",
    workaround=(
        "Retrain the models that used these likelihoods. A subclass that returns a tuple of parameters does no harm."
    ),
    targets=["darts.models.forecasting.pl_forecasting_module"],
    symbols=[
        "BernoulliLikelihood._distr_from_params",
        "ContinuousBernoulliLikelihood._distr_from_params",
        "DirichletLikelihood._distr_from_params",
        "ExponentialLikelihood._distr_from_params",
        "GeometricLikelihood._distr_from_params",
        "HalfNormalLikelihood._distr_from_params",
        "PoissonLikelihood._distr_from_params",
    ],
    calls=[
        "TorchForecastingModel.fit",
        "TorchForecastingModel.fit_from_dataset",
        "Likelihood.compute_loss",
        "TorchLikelihood.compute_loss",
    ],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["Bernoulli has the wrong loss"]),
    kind="silent",
)
