"""The options that fix a run."""

import secrets
from typing import TYPE_CHECKING

from attrs import frozen

from netrunner import content, netgen
from netrunner.dice import seed_key
from netrunner.engine.components import Luck
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import NetPlan
from netrunner.play.run import Run

if TYPE_CHECKING:
    from netrunner.netgen.scenario import Scenario


@frozen
class RunOptions:
    seed: str
    tier: int = 1
    kit: str = "ghost"
    """With a scenario, it may be empty for the scenario's own gear."""
    dice: str = "3d6"
    job: str | None = None
    """None to roll it."""
    scenario: str | None = None
    """The text of one. It gives the net and the luck, and `seed` is only its title."""
    reseeded: bool = False
    """The seed gives a scenario's luck after all."""
    practice: bool = False
    """Unranked from the start."""

    @classmethod
    def of_scenario(cls, text: str, kit: str | None = None, dice: str | None = None) -> "RunOptions":
        """Raises BadFileError."""
        typed, net = _read(text)
        title = typed.title or net.job.prize
        return cls(
            title, typed.tier, kit or "", dice or typed.dice, net.job.kind, text, practice=typed.drill is not None
        )

    @property
    def typed(self) -> "Scenario | None":
        return None if self.scenario is None else _read(self.scenario)[0]

    @property
    def luck(self) -> int:
        return self.typed.luck if self.typed and not self.reseeded else seed_key(self.seed)

    @property
    def kit_label(self) -> str:
        if self.kit or self.typed is None:
            return content.kits()[self.kit].label
        return "Own gear" if self.typed.decker else content.kits()[self.typed.kit].label

    def net(self) -> NetPlan:
        return netgen.generate(self.luck, self.tier, self.job) if self.scenario is None else _read(self.scenario)[1]


def new_run(options: RunOptions) -> Run:
    net = options.net()
    if options.typed and not options.kit:
        from netrunner.netgen.scenario import own_outfit

        gear = own_outfit(options.typed, net)
    else:
        gear = outfit(options.kit, options.tier, net.programs_needed)
    run = Run(build_world(net, gear, Luck(options.dice, options.luck)))
    return run.unranked() if options.practice else run


def _read(text: str) -> "tuple[Scenario, NetPlan]":
    # Most runs have no scenario, and should not wait for its reader.
    from netrunner.netgen import scenario

    return scenario.read(text)


def fresh_seed() -> str:
    """Easy to say and to type. This is the only luck that does not come from a seed."""
    return f"{secrets.choice(content.names().prizes).lower()}-{secrets.randbelow(1_000_000)}"
