"""Small hand-built nets, so that a test reads like a situation at the table."""

from itertools import pairwise

import pytest
from attrs import evolve

from netrunner import content
from netrunner.content.nets import WireRow
from netrunner.engine.components import Copy, Loadout, Luck
from netrunner.narration.events import tell
from netrunner.netgen.backbone import join
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import HOME, FilePlan, JobPlan, KeyPlan, NetPlan, PiecePlan, SystemPlan
from netrunner.play import Run
from netrunner.protocol.actions import RefusedError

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


def guarded_net(*parts, steps=1, security="normal", skill=12, **areas):
    """A small net whose lab has a Password on its login, and these roles and patterns from the book.

    A piece sits in the first area that its role allows, unless `areas` says otherwise.
    """
    net, book = small_net(steps, security=security), content.pattern_book()
    roles = ["front-door"]
    for part in parts:
        pattern = book.patterns.get(part)
        roles += [*pattern.pieces, *(role for wire in pattern.wires for role in wire.roles)] if pattern else [part]
        net.target.wires += [wire for wire in pattern.wires if wire not in net.target.wires] if pattern else []
    for name in dict.fromkeys(roles):
        role = book.roles[name]
        area = areas.get(name, role.areas[0])
        add_ice(net.target, name, role.program, area, skill, guards=role.guards, dormant=role.dormant)
    return net


def leave_key(net, kind="password", opens="front-door", system="lab"):
    """On step-1, in a file named after its kind."""
    key = KeyPlan(kind, system, "login", opens, "step-1")
    net.systems["step-1"].files.append(FilePlan(kind, kind, "floor", keys=[key]))
    return key


def with_backup(net):
    net.job.backup = "step-1"
    return net


def lucky(play, wanted):
    """The table from `play(key)` for the first key whose last roll is as `wanted` says."""
    return next(table for table in map(play, range(500)) if wanted(table.rolls()[-1]))


class Table:
    """Plays a net. With `dice="none"` the higher skill always wins, so a scene can fix who does.

    At tier 3 your Phase is 200 ms and the lab's is 500; audits come every 25 s, and the window is 90 s.
    """

    def __init__(self, net, dice="none", key=0, skill=14, skills=None, hacking=None, looks=12, **deck):
        gear = outfit("ghost", net.tier)
        gear = evolve(gear, decker=evolve(gear.decker, hacking=hacking or gear.decker.hacking, deck_operation=looks))
        slots = tuple(Copy(name, (skills or {}).get(name, skill)) for name in ALL_PROGRAMS)
        gear = evolve(
            gear, deck=evolve(gear.deck, **{"slots": len(slots), "specialty": "", **deck}), loadout=Loadout(slots)
        )
        self.run = Run(build_world(net, gear, Luck(dice, key)))
        self.events = []

    @property
    def view(self):
        return self.run.view

    @property
    def now(self):
        return self.view.clock_ms

    @property
    def lab(self):
        return self.view.system("lab")

    @property
    def alert(self):
        return self.view.alert("Mark")

    @property
    def kinds(self):
        return [told.kind for told in self.events]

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

    def wait_until(self, ms):
        while self.now < ms and not self.run.outcome:
            self.act("wait")
        return self

    def at_login(self):
        """Goes along the steps to the lab."""
        while self.view.at != "lab":
            onward = f"step-{len(self.view.line)}"
            self.act(f"go {onward if self.offers(f'go {onward}') else 'lab'}")
        return self

    def on_floor(self):
        self.at_login()
        if self.lab.access == "denied":
            self.finish("run webster password")
        self.act("go floor")
        return self

    def in_vault(self):
        self.on_floor().act("go vault")
        return self

    def as_admin(self):
        self.on_floor().finish("run promote patient")
        assert self.lab.access == "admin"
        return self

    def option(self, text):
        return next(option for option in self.run.options if option.text == text)

    def offers(self, text):
        return any(option.text == text and not option.blocked for option in self.run.options)

    def notes(self, text):
        return [note.kind for note in self.option(text).notes]

    def modifiers(self, text):
        return dict(self.option(text).working.modifiers)

    def refusal(self, text):
        with pytest.raises(RefusedError) as caught:
            self.run.act(text)
        return caught.value

    def why_not(self, text):
        return self.refusal(text).reason.kind

    def times(self, kind):
        return [told.at_ms for told in self.events if told.kind == kind]

    def rolls(self, what=None):
        return [told.roll for told in self.events if told.roll and what in (None, told.facts["what"])]

    def coming(self, kind):
        return [(moment.name, moment.at_ms) for moment in self.view.timeline if moment.kind == kind]
