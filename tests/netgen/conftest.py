import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions


@pytest.fixture(scope="package")
def rolled_nets():
    """100 of each tier, as `play` would roll them."""
    return [RunOptions(f"net-{number}", 1 + number % 5).net() for number in range(500)]


@pytest.fixture(scope="package")
def all_nets(rolled_nets):
    """And each job asked for by name, at each tier."""
    asked = [(tier, job, number) for tier in content.tiers() for job in content.jobs() for number in range(3)]
    return rolled_nets + [RunOptions(f"{job}-{number}", tier, job=job).net() for tier, job, number in asked]


@pytest.fixture(params=content.tiers(), ids="tier {}".format)
def nets(request, all_nets):
    return [net for net in all_nets if net.tier == request.param]
