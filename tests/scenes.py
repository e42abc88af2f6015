"""Small hand-built nets, so that a test reads like a situation at the table."""

from contextlib import suppress
from itertools import pairwise, starmap

import pytest
from attrs import evolve

from netrunner import content
from netrunner.ai.run import Run
from netrunner.content.nets import WireRow
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import (
    HOME,
    BeatPlan,
    DevicePlan,
    FilePlan,
    JobPlan,
    KeyPlan,
    NetPlan,
    OpponentPlan,
    PiecePlan,
    SystemPlan,
)
from netrunner.netgen.topology import join
from netrunner.protocol.actions import RefusedError
from netrunner.rules.deck.components import Copy, Loadout
from netrunner.rules.state import State
from netrunner.rules.turns.components import Luck
from netrunner.text.narration import narrate

RULES, FIGHTS, TIER = content.rules(), content.fights(), content.tiers()[3]
"""Take a tuned number from here, unless that number is the point of the test. The scenes are at tier 3."""
USUAL_PROGRAMS = (
    *("recon", "webster", "silence", "disguise", "stealth", "corrode", "erase", "misdirection"),
    *("shield", "skeleton-key-i", "armour", "promote", "crumble"),
)


def small_net(steps=1, tier=3, security="normal"):
    """home, then `steps` public systems (step-1, ...), then `lab` with the prize in its vault, and no ice."""
    net = NetPlan(tier, JobPlan("steal", "Prize", "lab", audit_ms=25_000))
    net.systems[HOME] = SystemPlan(HOME, "Home", HOME, "public", "You", "Here")
    for number in range(1, steps + 1):
        add_system(net, f"step-{number}")
    areas = ("login", "floor", "vault", "control")
    lab = SystemPlan(
        "lab", "Lab", "research", security, "Mark", "There", complexity=2, phase_ms=500, ice_skill=12, areas=areas
    )
    add_file(lab, "prize", "vault", download_ms=7000)
    net.systems["lab"] = lab
    names = list(net.systems)
    for this, that in pairwise(names):
        join(net, this, that)
    return net


def add_system(net, name, beyond=None):
    """A public one, with a link from the system that it lies `beyond`."""
    net.systems[name] = SystemPlan(name, name, "public-service", "public", name, "Here")
    if beyond:
        join(net, beyond, name)


def add_office(net, name, beyond="step-1", kind="office", owner=None, **rest):
    """A system with a login, and a Password 12 on it."""
    plan = {"complexity": 2, "ice_skill": 12, "areas": ("login", "floor"), **rest}
    office = net.systems[name] = SystemPlan(name, name, kind, "normal", owner or name, "There", **plan)
    add_ice(office, "front-door", "password", guards="floor")
    join(net, beyond, name)
    return office


def add_keeper(net, kind="sysop-in-a-box", system="lab", name=None, delay_ms=8000, **rest):
    """Named `box`, `sysop`, `ai`, `police` or `drone`."""
    net.systems[system].keeper = True
    rest = ({"skill": 13, "phase_ms": 400} if net.tier == 3 else {}) | rest
    net.opponents.append(OpponentPlan(kind, name or kind.split("-")[-1], system, delay_ms=delay_ms, **rest))
    return net


def add_rival(net, file=None, system="lab", kit="breaker", drop="step-1"):
    """Named `rival`. He jacks in beside step-1 at `rival_starts_ms`, after that `file`, or else after your prize."""
    net.opponents.append(OpponentPlan("rival", "rival", system, temper=kit, file=file, beside="step-1", drop=drop))
    return net


def add_ice(system, role, program, area="login", skill=12, **rest):
    system.ice[role] = PiecePlan(role, program, area, skill, **rest)


def add_wire(system, on, when, **rest):
    system.wires.append(WireRow(on, when, **rest))


def add_file(system, name, area="floor", **rest):
    """A paper, unless it has a size or is given another `kind`."""
    rest.setdefault("kind", "data" if "download_ms" in rest else "paper")
    system.files.append(FilePlan(name=name, label=name.title(), area=area, **rest))


def add_device(system, name, kind=None, area="floor", **rest):
    system.devices.append(DevicePlan(name, name.title(), kind or name, area, **rest))


def add_program(system, program, skill, age_months=0):
    """In a file named `build`, a second's download."""
    add_file(system, "build", kind="program", download_ms=1000, program=Copy(program, skill, age_months, found=True))


def remove_ice(net, program):
    """Every piece of one kind, and each wire that names one."""
    for system in net.systems.values():
        system.ice = {role: piece for role, piece in system.ice.items() if piece.program != program}
        system.wires = [wire for wire in system.wires if all(role in system.ice for role in wire.roles)]
    return net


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
        traits = {"guards": role.guards, "dormant": role.dormant, "guise": role.guise, "lies": role.lies}
        add_ice(net.target, name, role.program, area, skill, **traits)
    return net


def trapped_net(program, *parts, skill=12, area="floor", on="trap", **rest):
    """A guarded net with one more piece, `trap`, which a wire `on` some piece launches when you touch the prize."""
    net = guarded_net(*parts)
    add_ice(net.target, "trap", program, area, skill, **rest)
    add_wire(net.target, on, "touch", launch="trap")
    return net


def leave_key(net, kind="password", opens="front-door", system="lab"):
    """On step-1, in a file named after its kind."""
    key = KeyPlan(kind, system, "login", opens, "step-1")
    add_file(net.systems["step-1"], kind, keys=[key])
    return key


def scheduled(net):
    """The keeper logs on at 10 s, Wary is at 20 s, Hunting at 32 s, and the window shuts at 40 s."""
    net.job.schedule = [BeatPlan("keeper", 10_000), BeatPlan("wary", 20_000), BeatPlan("hunting", 32_000)]
    net.job.window_ms = 40_000
    return net


def with_backup(net):
    net.job.backup = "step-1"
    return net


def lucky(play, wanted, what=None):
    """The table from `play(key)` for the first key whose last roll (of `what`) is as `wanted` says."""
    return next(table for table in map(play, range(500)) if wanted(table.rolls(what)[-1]))


class Table:
    """Plays a net. With `dice="none"` the higher skill always wins, so a scene can fix who does.

    At tier 3 your Phase is 200 ms and the lab's is 500; audits come every 25 s, and the window is 90 s.
    The slots hold `carry`, and whatever else `skills` names.
    """

    def __init__(
        self,
        net,
        dice="none",
        key=0,
        skill=14,
        skills=None,
        hacking=None,
        looks=12,
        wits=12,
        carry=USUAL_PROGRAMS,
        spares=(),
        mods=(),
        **deck,
    ):
        gear, skills = outfit("ghost", net.tier), dict.fromkeys(carry, skill) | (skills or {})
        gear = evolve(
            gear,
            decker=evolve(gear.decker, hacking=hacking or gear.decker.hacking, deck_operation=looks, wits=wits),
            deck=evolve(gear.deck, **{"slots": len(skills), "specialty": "", **deck}),
            mods=tuple(mods),
            loadout=Loadout(tuple(starmap(Copy, skills.items())), tuple(Copy(name, skill) for name in spares)),
        )
        self.run = Run(State(build_world(net, gear, Luck(dice, key))))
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
    def beats(self):
        return [beat.at_ms for beat in self.view.schedule]

    @property
    def kinds(self):
        return [told.kind for told in self.events]

    def act(self, *actions):
        """Takes each action in turn, and returns the kinds of event that they brought."""
        start = len(self.events)
        for action in actions:
            step = self.run.act(action)
            self.run = step.run
            self.events += map(narrate, step.events)
        return [told.kind for told in self.events[start:]]

    def finish(self, action):
        """Takes an action, and waits until nothing of the player's is under way."""
        kinds = self.act(action)
        while self.view.tasks and not self.run.outcome:
            kinds += self.act("wait")
        return kinds

    def attempt(self, *actions):
        """Finishes each of the actions that can be taken when its turn comes, and skips the rest."""
        for action in actions:
            if self.offers(action):
                self.finish(action)
        return self

    def play_through(self, *moves):
        """Makes for the prize and unplugs with it, taking one of `moves` whenever it can. Returns the outcome."""
        while not self.run.outcome:
            for action in self._wishes(moves):
                with suppress(RefusedError):
                    self.act(action)
                    break
        return self.run.outcome

    def _wishes(self, moves):
        view = self.view
        if view.job.done:
            return ["jack out"]
        if view.tasks:
            return ["wait"]
        if view.at != "lab":
            return [*moves, f"go step-{len(view.line)}", "go lab", "wait"]
        if self.lab.access in ("denied", "guest"):
            return [*moves, "run webster password", "hack lab", "wait"]
        inward = {"login": "go floor", "floor": "go vault", "vault": "download prize"}[view.area]
        return [*moves, "struggle", inward, "wait"]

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
        if self.view.area != "floor":
            self.act("go floor")
        return self

    def in_vault(self):
        self.on_floor().act("go vault")
        return self

    def downloading(self, *first):
        """Takes the actions `first` in the vault, and starts on the prize."""
        self.in_vault().act(*first, "download prize")
        return self

    def as_admin(self):
        return self.on_floor().promoted()

    def enter(self, *names):
        """Goes to each system in turn, guesses its Password if need be, and stands on its main floor."""
        for name in names:
            self.attempt("go floor").act(f"go {name}")
            self.attempt("run webster password", "go floor")
        return self

    def promoted(self):
        while self.view.here.access != "admin":
            self.finish("run promote patient")
        return self

    @property
    def goals(self):
        return [(goal.kind, goal.done) for goal in self.view.job.goals]

    def result(self):
        self.act("jack out")
        return self.run.outcome.result

    def option(self, text):
        return next(option for option in self.run.options if option.text == text)

    def offers(self, text):
        return any(option.text == text and not option.blocked for option in self.run.options)

    def notes(self, text):
        return [note.kind for note in self.option(text).notes]

    def modifiers(self, text):
        return dict(self.option(text).working.modifiers)

    def skill(self, text):
        """What an option rolls at, with all its modifiers."""
        return self.option(text).working.skill + sum(self.modifiers(text).values())

    def programs(self, state):
        return [slot.program for slot in self.view.deck.programs if slot.state == state]

    def refusal(self, text):
        with pytest.raises(RefusedError) as caught:
            self.run.act(text)
        return caught.value

    def why_not(self, text):
        return self.refusal(text).reason.kind

    def times(self, kind):
        return [told.at_ms for told in self.events if told.kind == kind]

    def facts(self, kind, name):
        return [told.facts[name] for told in self.events if told.kind == kind]

    def rolls(self, what=None):
        return [told.roll for told in self.events if told.roll and what in (None, told.facts["what"])]

    def coming(self, kind):
        return [(moment.name, moment.at_ms) for moment in self.view.timeline if moment.kind == kind]
