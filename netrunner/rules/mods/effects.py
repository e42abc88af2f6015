"""The effects that a mod's rule can name.

Each looks at the world and returns the change to make, or None if there is nothing for it to do. So a mod flashes, and
is spent, only when it has worked.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias, cast

from attrs import frozen

from netrunner.content.gear import Capability
from netrunner.content.mods import ModRule
from netrunner.core.ecs import Entity, World
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, memory
from netrunner.rules.deck.components import Decker
from netrunner.rules.deck.programs import support
from netrunner.rules.detection import evidence, schedule
from netrunner.rules.detection.components import Log, Misdirecting
from netrunner.rules.files.components import File
from netrunner.rules.ice import black_ice, damage, player_ice, splices, wires
from netrunner.rules.ice.components import Condition, Gate, Ice, PlayerIce, Wiring
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.mods.components import Mods
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Line, Place
from netrunner.rules.opponents import exits, keepers
from netrunner.rules.opponents.components import Home, Standby
from netrunner.rules.turns.components import Task, Timer, Tries
from netrunner.rules.turns.turn import Turn

Change: TypeAlias = Callable[[Turn], object]


@frozen
class Cued:
    world: World
    decker: Entity
    subject: Entity
    rule: ModRule

    @property
    def here(self) -> Entity:
        return self.world.get(self.decker, Place).system

    @property
    def known(self) -> Dossier:
        return dossiers.dossier(self.world, self.decker, self.here)


def _for_each(entities: Iterable[Entity], change: Callable[[Turn, Entity], object]) -> Change | None:
    chosen = list(dict.fromkeys(entities))
    return (lambda turn: [change(turn, each) for each in chosen]) if chosen else None


def _frees_moves(cued: Cued) -> Change | None:
    moves = cued.world.get(cued.decker, Mods).free_moves + cued.rule.amount
    return lambda turn: turn.world.update(cued.decker, Mods, free_moves=moves)


def _primes(cued: Cued) -> Change | None:
    is_primed = cued.world.get(cued.decker, Mods).primed
    return None if is_primed else lambda turn: turn.world.update(cued.decker, Mods, primed=True)


def _moves_schedule(move: Callable[[Turn, Entity, int], bool], cued: Cued) -> Change | None:
    return (lambda turn: move(turn, cued.decker, cued.rule.amount)) if schedule.hears(cued.world, cued.decker) else None


def _hurts(cued: Cued) -> Change | None:
    """A mod never takes the last point of Body."""
    body = cued.world.get(cued.decker, Decker).body
    left = max(1, body - cued.rule.amount)
    return (lambda turn: turn.world.update(cued.decker, Decker, body=left)) if left < body else None


def _speeds_download(cued: Cued) -> Change | None:
    def speed_up(turn: Turn, timer: Entity) -> None:
        task, due_ms = turn.world.get(timer, Task), turn.world.get(timer, Timer).due_ms
        gain_ms = min(due_ms - turn.now_ms, turn.world.get(task.subject, File).download_ms * cued.rule.amount // 100)
        turn.world.update(timer, Timer, due_ms=due_ms - gain_ms)
        turn.world.update(timer, Task, started_ms=task.started_ms - gain_ms)

    tasks = queries.tasks_of(cued.world, cued.decker)
    return _for_each((timer for timer, task in tasks if task.action.verb in _FILE_WORK), speed_up)


_FILE_WORK = ("download", "lift", "alter", "wipe")


def _stuns(cued: Cued) -> Change | None:
    """Stuns the subject; or, if that is ice, the keepers of its system."""
    world, piece = cued.world, cued.world.find(cued.subject, Ice)
    victims = keepers.of(world, piece.system) if piece else [cued.subject]
    awake = (each for each in victims if world.has(each, Place) and not world.has(each, Standby))
    return _for_each(awake, lambda turn, victim: black_ice.stun(turn, victim, cued.rule.amount))


def _corrode(cued: Cued, pieces: Iterable[Entity]) -> Change | None:
    """A piece whose death would erase the prize is left alone."""

    def bite(turn: Turn, piece: Entity) -> None:
        dossiers.sight(turn.world, cued.decker, piece)
        damage.start_corroding(turn, cued.decker, piece)

    world = cued.world
    sound = (each for each in pieces if _is_breakable(world, each) and not world.get(each, Condition).corroding)
    return _for_each(sound, bite)


def _is_breakable(world: World, piece: Entity) -> bool:
    is_own = world.has(piece, Ice) and not world.has(piece, PlayerIce)
    return is_own and not queries.is_stopped(world, piece) and not queries.destroys_prize(world, piece)


def _launched_by(world: World, piece: Entity) -> list[Entity]:
    return [wire.launch for wire in world.get(piece, Wiring).wires if wire.launch not in (None, piece) and wire.launch]


def _spreads_everywhere(cued: Cued) -> Change | None:
    reached = [cued.subject]
    for piece in reached:
        reached += [each for each in dict.fromkeys(_launched_by(cued.world, piece)) if each not in reached]
    return _corrode(cued, reached)


def _kills(cued: Cued) -> Change | None:
    def kill(turn: Turn) -> None:
        dossiers.announce_of(turn, cued.subject, "burnt-out")
        damage.kill(turn, cued.decker, cued.subject)

    # A piece that has been turned on somebody is left to finish its work.
    is_idle = _is_breakable(cued.world, cued.subject) and not wires.is_busy(cued.world, cued.subject)
    return kill if is_idle else None


def _splice(cued: Cued, pieces: Iterable[Entity]) -> Change | None:
    piece = next((each for each in pieces if splices.can_take(cued.world, each)), None)
    if piece is None:
        return None
    return lambda turn: splices.lay(turn, cued.decker, piece, splices.victim_for(turn.world, cued.decker, piece))


def _splices_worst(cued: Cued) -> Change | None:
    wired = splices.launched_by_known_wires(cued.world, cued.known)
    return _splice(cued, sorted(wired, key=lambda piece: -queries.program_of(cued.world, piece).danger))


def _springs_splices(cued: Cued) -> Change | None:
    held = splices.held_by(cued.world, cued.decker)
    idle = (each for each in held if queries.is_running(cued.world, each) and not wires.is_busy(cued.world, each))
    return _for_each(idle, wires.launch)


def _reveals(cued: Cued) -> Change | None:
    world = cued.world
    unread = (
        each for each in world.get(cued.here, Contents).ice if not ((seen := cued.known.sighting(each)) and seen.mapped)
    )
    return (lambda turn: sight.read_all_ice(turn.world, cued.decker, cued.here)) if any(unread) else None


def _raises(cued: Cued) -> Change | None:
    """Brings up a program that he can run, if that closes no other."""
    world, decker = cued.world, cued.decker
    copy, running = (
        arsenal.that_does(world, decker, cast("Capability", cued.rule.of[0])),
        queries.in_memory(world, decker),
    )
    if copy is None or copy.program in running or memory.displaced(world, decker, running, copy.program):
        return None
    return lambda turn: support.bring_up(turn, decker, copy.program)


def _erases_log(cued: Cued) -> Change | None:
    log = cued.world.find(cued.here, Log)
    is_dirty = log is not None and not log.printed and log.on(cued.decker)
    return (lambda turn: evidence.clean(turn, cued.decker, cued.here)) if is_dirty else None


def _opens_gate(cued: Cued) -> Change | None:
    """The first lock that stands shut in his area."""
    world, area = cued.world, cued.world.get(cued.decker, Place).area
    shut = (
        each.ice for each in cued.known.ice if each.state == "running" and not access.is_passed(world, cued.known, each)
    )
    locks = (each for each in shut if queries.program_of(world, each).gate in ("password", "datakey"))
    gate = next((each for each in locks if world.get(each, Ice).area == area), None)
    return None if gate is None else lambda turn: access.open_gate(turn, cued.decker, gate, as_admin=False)


def _makes_admin(cued: Cued) -> Change | None:
    is_due = cued.known.access != "admin" and not cued.world.has(cued.here, Home)
    return (lambda turn: access.grant(turn, cued.decker, cued.here, "admin")) if is_due else None


def _lays_trail(cued: Cued) -> Change | None:
    """Lays a false trail on his first Step, unless one lies on his line already."""
    steps, laid = cued.world.get(cued.decker, Line).systems[1:-1], cued.world.find(cued.decker, Misdirecting)
    if not steps or (laid and laid.system in steps):
        return None
    return lambda turn: support.lay_trail(turn, cued.decker, steps[0], turn.world.get(cued.decker, Decker).hacking)


def _forgets_misses(cued: Cued) -> Change | None:
    return lambda turn: turn.world.update(cued.decker, Tries, missed={})


def _trips_alarms(cued: Cued) -> Change | None:
    return lambda turn: wires.trip_alarms(turn, cued.here)


def _stalls_ice(cued: Cued) -> Change | None:
    """Delays everything that is launching on his line."""

    def stall(turn: Turn, timer: Entity) -> None:
        turn.world.update(timer, Timer, due_ms=turn.world.get(timer, Timer).due_ms + cued.rule.amount)

    world, line = cued.world, cued.world.get(cued.decker, Line).systems
    launches = ((key, timer.subject) for key, timer in world.each(Timer) if timer.kind == "launch")
    return _for_each(
        (key for key, piece in launches if world.get(piece, Ice).system in line and not world.has(piece, Gate)), stall
    )


def _reflects(cued: Cued) -> Change | None:
    """Cuts off the decker who ran the subject; a system's own piece dies instead."""
    runner = player_ice.runner_of(cued.world, cued.subject)
    if runner is None:
        return _kills(cued)
    return (lambda turn: exits.cut_off(turn, runner, by=cued.decker)) if cued.world.has(runner, Place) else None


EFFECTS: dict[str, Callable[[Cued], Change | None]] = {
    "frees-moves": _frees_moves,
    "primes": _primes,
    "delays-schedule": partial(_moves_schedule, schedule.push_back),
    "makes-noise": partial(_moves_schedule, schedule.make_noise),
    "hurts": _hurts,
    "speeds-download": _speeds_download,
    "stuns": _stuns,
    "corrodes": lambda cued: _corrode(cued, [cued.subject]),
    "spreads": lambda cued: _corrode(cued, _launched_by(cued.world, cued.subject)),
    "spreads-everywhere": _spreads_everywhere,
    "kills": _kills,
    "splices": lambda cued: _splice(cued, [cued.subject]),
    "splices-worst": _splices_worst,
    "springs-splices": _springs_splices,
    "reveals": _reveals,
    "raises": _raises,
    "erases-log": _erases_log,
    "opens-gate": _opens_gate,
    "makes-admin": _makes_admin,
    "lays-trail": _lays_trail,
    "forgets-misses": _forgets_misses,
    "trips-alarms": _trips_alarms,
    "stalls-ice": _stalls_ice,
    "reflects": _reflects,
}
