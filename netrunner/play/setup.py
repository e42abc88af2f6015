"""The options that fix a run."""

import secrets

from attrs import frozen

from netrunner import content, netgen
from netrunner.dice import seed_key
from netrunner.engine.components import Luck
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import NetPlan
from netrunner.play.run import Run


@frozen
class RunOptions:
    seed: str
    tier: int = 1
    kit: str = "ghost"
    dice: str = "3d6"
    job: str | None = None
    """None to roll it."""

    def net(self) -> NetPlan:
        return netgen.generate(seed_key(self.seed), self.tier, self.job)


def new_run(options: RunOptions) -> Run:
    luck = Luck(options.dice, seed_key(options.seed))
    net = options.net()
    return Run(build_world(net, outfit(options.kit, options.tier, net.programs_needed), luck))


def fresh_seed() -> str:
    """Easy to say and to type. This is the only luck that does not come from a seed."""
    return f"{secrets.choice(content.names().prizes).lower()}-{secrets.randbelow(1_000_000)}"
