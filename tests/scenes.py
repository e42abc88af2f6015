"""Small hand-built nets, so that a test reads like a situation at the table."""

from itertools import pairwise

from attrs import evolve

from netrunner.content.nets import WireRow
from netrunner.engine.components import Copy, Loadout, Luck
from netrunner.narration.events import tell
from netrunner.netgen.backbone import join
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import HOME, FilePlan, JobPlan, NetPlan, PiecePlan, SystemPlan
from netrunner.play import Run

ALL_PROGRAMS = [copy.program for copy in outfit("ghost", 5).loadout.slots]


def small_net(steps=1, tier=3, security="normal"):
    """home, then `steps` public systems (step-1, ...), then `lab` with the prize in its vault, and no ice."""
    net = NetPlan(tier, JobPlan("steal", "Prize", "lab"))
    net.systems[HOME] = SystemPlan(HOME, "Home", HOME, "public", "You", "Here")
    for number in range(1, steps + 1):
        name = f"step-{number}"
        net.systems[name] = SystemPlan(name, name, "public-service", "public", name, "Here")
    areas = ("login", "floor", "vault", "control")
    lab = SystemPlan("lab", "Lab", "research", security, "Mark", "There", 2, 500, 12, areas)
    lab.files.append(FilePlan("prize", "Prize", "vault", download_ms=7000))
    net.systems["lab"] = lab
    names = list(net.systems)
    for this, that in pairwise(names):
        join(net, this, that)
    return net


def add_ice(system, role, program, area="login", skill=12, **rest):
    system.ice[role] = PiecePlan(role, program, area, skill, **rest)


def add_wire(system, on, when, **rest):
    system.wires.append(WireRow(on, when, **rest))


class Table:
    """Plays a net. With `dice="none"` the higher skill always wins, so a scene can fix who does."""

    def __init__(self, net, dice="none", key=0, skill=14, skills=None, **deck):
        gear = outfit("ghost", net.tier)
        slots = tuple(Copy(name, (skills or {}).get(name, skill)) for name in ALL_PROGRAMS)
        gear = evolve(gear, deck=evolve(gear.deck, slots=len(slots), **deck), loadout=Loadout(slots))
        self.run = Run(build_world(net, gear, Luck(dice, key)))
        self.events = []

    @property
    def view(self):
        return self.run.view

    def act(self, *actions):
        """Takes each action in turn, and returns the kinds of event that they brought."""
        start = len(self.events)
        for action in actions:
            step = self.run.act(action)
            self.run = step.run
            self.events += map(tell, step.events)
        return [told.kind for told in self.events[start:]]

    def finish(self, action):
        """Takes an action, and waits until nothing of the player's is under way."""
        kinds = self.act(action)
        while self.view.tasks and not self.run.outcome:
            kinds += self.act("wait")
        return kinds

    def wait_for(self, kind):
        """Waits for the next event of a kind, and returns it."""
        while kind not in self.act("wait"):
            assert not self.run.outcome, f"the run ended before any {kind}"
        return next(told for told in reversed(self.events) if told.kind == kind)

    def option(self, text):
        return next(option for option in self.run.options if option.text == text)
