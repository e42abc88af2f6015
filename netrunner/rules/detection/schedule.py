"""The target's schedule: the beats to come, and the noise that brings them nearer."""

from typing import Literal, TypeAlias, cast

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.view import Beat, BeatKind
from netrunner.rules import queries
from netrunner.rules.jobs.components import Job
from netrunner.rules.mods import passives
from netrunner.rules.opponents import sides
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Turn

Noise: TypeAlias = Literal["log", "alarm", "chain"]


def beats(world: World) -> list[tuple[Entity, Timer]]:
    return queries.timers(world, "beat", ROOT)


def hears(world: World, decker: Entity) -> bool:
    """Whether the decker's noise has a beat to move. Only the player's does, so that he can account for it."""
    return sides.is_player(world, decker) and any(timer.kind == "beat" for _, timer in world.each(Timer))


def noise_ms(world: World, decker: Entity, noise: Noise) -> int:
    if not hears(world, decker):
        return 0
    return content.rules().noise_ms[noise] * passives.percent(world, decker, "scales-noise", noise) // 100


def make_noise(turn: Turn, decker: Entity, ms: int) -> bool:
    is_heard = ms > 0 and hears(turn.world, decker) and _shift(turn.world, -ms)
    if is_heard:
        turn.tell(decker, "noise", by_ms=ms)
    return is_heard


def push_back(turn: Turn, decker: Entity, ms: int, kind: BeatKind | None = None) -> bool:
    """Delays the beats, or those of one kind. Returns whether any moved."""
    has_moved = ms > 0 and hears(turn.world, decker) and _shift(turn.world, ms, kind)
    if has_moved and kind is None:
        turn.tell(decker, "schedule-delayed", by_ms=ms)
    return has_moved


def _shift(world: World, by_ms: int, kind: BeatKind | None = None) -> bool:
    moving = [(key, timer) for key, timer in beats(world) if kind in (None, timer.name)]
    for key, timer in moving:
        world.update(key, Timer, due_ms=max(queries.now_ms(world), timer.due_ms + by_ms))
    return bool(moving)


def schedule_view(world: World) -> tuple[Beat, ...]:
    """A beat that has been pushed past the end is left out."""
    job, coming = world.get(ROOT, Job), []
    for _, timer in world.each(Timer):
        if timer.kind in ("beat", "audit") and timer.due_ms <= job.window_ms:
            kind = cast("BeatKind", timer.name or timer.kind)
            keeper = sides.chief_keeper(world, job.target) if kind == "keeper" else None
            coming.append(Beat(kind, timer.due_ms, "" if keeper is None else sides.name_of(world, keeper)))
    return tuple(sorted(coming, key=lambda beat: beat.at_ms))
