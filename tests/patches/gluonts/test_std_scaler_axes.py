"""Patches: gluonts.std_scaler_keepdim"""

import pytest
import torch
from gluonts.torch.scaler import StdScaler
from support.headers import are_installed

pytestmark = pytest.mark.usefixtures("patched")
# The second overflows before 0.17, which a backport mends from 0.14.
SIZES = [1.0, 1e20] if are_installed(["gluonts>=0.14"]) else [1.0]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("shape", "dim"), [((3, 3), -1), ((2, 3), 1), ((3, 3, 2), 1), ((1, 2, 3), -1), ((2, 3), 0)])
def test_each_series_gets_its_own_mean_and_deviation(shape, dim, size):
    data = size * torch.arange(float(torch.Size(shape).numel())).square().reshape(shape)
    exact = data.double()
    mean, deviation = exact.mean(dim), exact.std(dim, unbiased=False)
    expected = (exact - mean.unsqueeze(dim)) / deviation.unsqueeze(dim), mean, deviation
    found = StdScaler(dim, minimum_scale=0)(data, torch.ones(shape))
    torch.testing.assert_close(found, tuple(each.float() for each in expected))
