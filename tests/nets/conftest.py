import pytest

from netrunner import content
from netrunner.play import RunOptions

SEEDS = 40


@pytest.fixture(scope="package")
def all_nets():
    return [RunOptions(f"net-{number}", tier).net() for tier in content.tiers() for number in range(SEEDS)]


@pytest.fixture(params=content.tiers(), ids="tier {}".format)
def nets(request, all_nets):
    return [net for net in all_nets if net.tier == request.param]
