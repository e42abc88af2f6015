"""How far a run has got, read from the true world: which positions are alike, and a guess at the time still to go."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.protocol.routes import next_area
from netrunner.protocol.view import FLOOR, HUNTING, LOGIN
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Deck, Loadout
from netrunner.rules.detection import schedule
from netrunner.rules.detection.components import Located, Misdirecting, Spotted, Tracing
from netrunner.rules.files import draws
from netrunner.rules.files.components import File, Haul
from netrunner.rules.ice.components import Gate, Ice, Snared
from netrunner.rules.jobs import progress
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, Keyring, KnownMap
from netrunner.rules.mods.components import Mods
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Key, Link, Place, System
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Timer

# The guess is in Phases. It orders positions, and never rules one out.
_GOAL, _GATE, _RUNG, _CHORE, _TRACED = 10, 5, 2, 2, 6
_LOGIN = {"public": 0, "normal": 3, "secure": 8}
_RUNGS_BELOW_ADMIN = {"denied": 3, "guest": 2, "user": 1, "admin": 0}
_LONGEST_LINE, _UNREADY = 8, 30
_FUSES = ("launch", "order", "surge")
"""The timers of ice that has been set off."""
_GUARDS: tuple[Capability, ...] = ("blocks-sever", "absorbs-harm")
_GUARD_MS = 1500
"""A guard that is up, or a false trail, makes up for so much noise."""
_TROUBLE_MS = 4000
"""A level of the Alert, a Trace, ice that is set off, or being seen counts as so much noise."""
_WORK_BUCKET = 4
"""Slow work on a file counts as progress once in so many Phases."""


class _Errand(NamedTuple):
    system: Entity
    goal: GoalView | None
    """None for a key that must be fetched."""


class Reading(NamedTuple):
    system: Entity
    spot: Hashable
    """Where the decker stands, in the net and in the job. What worked from a spot will probably work again."""
    cell: Hashable
    """The spot, with what he has gathered and stirred up. Of two positions in one cell, only the better is kept."""
    goals_left: int
    left: int
    """A guess at the Phases to go."""
    stir_ms: int
    """How far he has roused the net, as so much noise."""
    goal: GoalView | None
    """The next one. None once the job is done."""
    heading: Entity
    """The system to make for."""


class Survey:
    """What never changes in a net, gathered once so that reading a position is quick."""

    def __init__(self, world: World) -> None:
        self.player = world.get(ROOT, Job).player
        self.phase_ms = hardware.phase_ms(world, self.player)
        self._systems = {system.name: entity for entity, system in world.each(System)}
        self._tolls = {entity: _LOGIN[system.security] for entity, system in world.each(System)}
        self._links: dict[Entity, list[tuple[Entity, int]]] = {entity: [] for entity in self._tolls}
        for _, link in world.each(Link):
            for near, far in (link.ends, link.ends[::-1]):
                self._links[near].append((far, link.hops + link.delay))
        self._gates: dict[Entity, list[tuple[Entity, Gate]]] = {entity: [] for entity in self._tolls}
        for piece, gate in world.each(Gate):
            self._gates[world.get(piece, Ice).system].append((piece, gate))
        self._last_beat_ms = _last_beat_ms(world)
        self._needed = list(self._keys_needed(world))
        self._distances: dict[tuple[Entity, tuple[Entity, ...]], dict[Entity, int]] = {}

    def read(self, world: World) -> Reading:
        player, goals = self.player, progress.goals(world)
        place, held = world.get(player, Place), world.get(player, Keyring).held
        known = {each.system: each for each in world.get_all(world.get(player, KnownMap).dossiers.values(), Dossier)}
        errands = [_Errand(at, None) for key, at in self._needed if key not in held]
        errands += [_Errand(self._system_of(world, goal), goal) for goal in goals if not goal.done]
        here, goal = known[place.system], next((goal for goal in goals if not goal.done), None)
        left = self._errands_left(world, errands, known) + self._waiting_left(world, goal, here)
        if goal is None and queries.alert_level(world, place.system) >= HUNTING:
            # Unplugging here would get him located.
            left += _GATE + (place.area not in (LOGIN, FLOOR))
        is_traced = any(trace.quarry == player for _, trace in world.each(Tracing))
        left += _TRACED * (is_traced and not world.has(player, Misdirecting))
        shut = tuple(piece for piece, _ in self._gates[place.system] if is_shut(world, here, piece))
        spot = place.system, place.area, tuple(goal.done for goal in goals), here.access, shut, _chores(here)
        fuses = sum(timer.kind in _FUSES for _, timer in world.each(Timer))
        cell, heading = (
            (spot, left, is_traced, min(fuses, 2), *self._baggage(world)),
            errands[0].system if errands else place.system,
        )
        return Reading(
            place.system, spot, cell, len(errands), left, self._stir_ms(world, is_traced + fuses), goal, heading
        )

    def _errands_left(self, world: World, errands: list[_Errand], known: dict[Entity, Dossier]) -> int:
        opened = tuple(system for system, each in known.items() if each.access in ("user", "admin"))
        place = world.get(self.player, Place)
        left, at, area, entered = 0, place.system, place.area, set[Entity]()
        for system, goal in errands:
            if system != at:
                left += (area not in (LOGIN, FLOOR)) + self._distances_to(system, opened).get(at, 0)
                at, area = system, LOGIN
            thing = _thing_named(world, system, goal.thing) if goal else None
            there = draws.thing_of(world, thing).area if thing is not None else area
            left += _GOAL + (area != there) + (next_area(area, there) != there)
            left += self._obstacles(world, system, known.get(system), thing, there)
            left += 0 if system in entered else _access_left(known.get(system))
            entered.add(system)
            if goal and thing is not None:
                left += self._work_left(world, goal, thing)
            area = there
        return left

    def _stir_ms(self, world: World, threats: int) -> int:
        noise_ms = max(0, self._last_beat_ms - _last_beat_ms(world))
        troubles = queries.alert_level(world, world.get(ROOT, Job).target) + threats + world.has(self.player, Spotted)
        up = world.get(self.player, Loadout).up
        guards = sum(content.does(each, *_GUARDS) for each in up) + world.has(self.player, Misdirecting)
        return noise_ms + _TROUBLE_MS * troubles - _GUARD_MS * guards

    def distance(self, source: Entity, to: Entity) -> int:
        """In Phases, with every login on the way still shut."""
        return self._distances_to(to, ()).get(source, 0) + self._tolls[source] * (source != to)

    def _baggage(self, world: World) -> tuple[Hashable, ...]:
        player, mods = self.player, world.find(self.player, Mods)
        return (
            world.get(player, Deck).rig,
            mods.held if mods else (),
            len(world.get(player, Keyring).held) + len(world.get(player, Haul).exploits),
            queries.alert_level(world, world.get(ROOT, Job).target),
            world.has(player, Located),
            world.has(player, Snared),
            bool(queries.running_ice(world, world.get(player, Place).system)),
            tuple(each for each in world.get(player, Loadout).up if content.does(each, "slows-ice", "hides")),
        )

    def _system_of(self, world: World, goal: GoalView) -> Entity:
        """A false briefing does not fool the solver."""
        named, misled = self._systems[goal.system], world.find(ROOT, Misled)
        return world.get(ROOT, Job).target if misled and named == misled.system else named

    def _keys_needed(self, world: World) -> Iterator[tuple[Entity, Entity]]:
        """Each key without which the job cannot be done, and where it is kept."""
        job = world.get(ROOT, Job)
        has_pad = job.prize is not None and world.get(job.prize, File).pad
        for entity, key in world.each(Key):
            if key.system == job.target and (key.kind == "driver" or (key.kind == "cipher" and has_pad)):
                yield entity, key.kept_at

    def _obstacles(self, world: World, system: Entity, known: Dossier | None, thing: Entity | None, area: str) -> int:
        gates = (
            piece for piece, gate in self._gates[system] if gate.area == area != FLOOR or (thing and gate.file == thing)
        )
        left = _GATE * sum(is_shut(world, known, piece) for piece in gates)
        is_seen = thing is None or (known is not None and (thing in known.devices or _has_note(known, thing)))
        is_cracked = thing is None or (known is not None and thing in known.cracked)
        return left + _CHORE * (not is_seen) + (not is_cracked)

    def _work_left(self, world: World, goal: GoalView, thing: Entity) -> int:
        file = world.find(thing, File)
        if file is None or goal.kind != "download":
            return 0
        done_ms = world.get(self.player, Haul).downloaded_ms.get(tasks.progress_key(world, thing), 0)
        for _, task in queries.tasks_of(world, self.player):
            if task.subject == thing and task.action.verb == goal.kind:
                done_ms += queries.now_ms(world) - task.started_ms + self.phase_ms * _WORK_BUCKET
        return max(0, -((done_ms - file.download_ms) // (self.phase_ms * _WORK_BUCKET))) * _WORK_BUCKET

    def _waiting_left(self, world: World, goal: GoalView | None, here: Dossier) -> int:
        """Until a goal that has a time of its own, or until a Trace on the job's mark gets home."""
        if goal is None:
            return 0
        if goal.by_ms is not None:
            # Time that passes is progress only for one who is ready and waiting.
            if here.system != self._systems[goal.system] or not dossiers.routes(world, here):
                return _UNREADY
            return min(_UNREADY, max(0, goal.by_ms - queries.now_ms(world)) // (self.phase_ms * _WORK_BUCKET))
        mark = world.get(ROOT, Job).mark
        steps = (len(trace.path) - trace.step for _, trace in world.each(Tracing) if trace.quarry == mark)
        return 0 if mark is None else _RUNG * min(steps, default=_LONGEST_LINE)

    def _distances_to(self, goal: Entity, opened: tuple[Entity, ...]) -> dict[Entity, int]:
        """From each system, counting its own login and those on the way, but not the goal's."""
        if (goal, opened) not in self._distances:
            found, queue = dict[Entity, int](), [(0, goal)]
            while queue:
                cost, system = heappop(queue)
                if system not in found:
                    found[system] = cost
                    for far, phases in self._links[system]:
                        heappush(queue, (cost + phases + (0 if far in opened else self._tolls[far]), far))
            self._distances[goal, opened] = found
        return self._distances[goal, opened]


def _access_left(known: Dossier | None) -> int:
    rungs = _RUNGS_BELOW_ADMIN[known.access if known else "denied"]
    return _RUNG * rungs + _GATE * (rungs > 1)


def _thing_named(world: World, system: Entity, name: str) -> Entity | None:
    contents = world.get(system, Contents)
    things = (*contents.files, *contents.devices) if name else ()
    return next((each for each in things if draws.thing_of(world, each).name == name), None)


def _has_note(known: Dossier, file: Entity) -> bool:
    return any(note.file == file for note in known.files)


def is_shut(world: World, known: Dossier | None, gate: Entity) -> bool:
    sighting = known.sighting(gate) if known else None
    return queries.is_running(world, gate) and not (known and sighting and access.is_passed(world, known, sighting))


def _chores(known: Dossier) -> tuple[Hashable, ...]:
    """The small steps that have been taken on a system."""
    return len(known.cracked), len(known.used), known.sifted, known.looked_up, known.footholds, known.draw_gone


def _last_beat_ms(world: World) -> int:
    return max((timer.due_ms for _, timer in schedule.beats(world)), default=queries.now_ms(world))
