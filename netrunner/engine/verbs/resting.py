"""Waiting a Phase, and unplugging."""

from collections.abc import Iterator

from netrunner.ecs import Entity, World
from netrunner.engine import hardware, jobs, queries, sides
from netrunner.engine.components import Haul, Line, Located, Task
from netrunner.engine.queries import HUNTING
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import ending, exits
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note


def unplug_ms(turn: Turn, decker: Entity) -> int:
    rig = hardware.rig_of(turn.world, decker)
    if sides.kind_of(turn.world, decker).machine:
        return 0
    return rig.unplug_ms + (
        1000 * turn.roll_amount(decker, "unplug", decker, rig.unplug_dice) if rig.unplug_dice else 0
    )


def _leaves_line_standing(world: World, decker: Entity) -> bool:
    return queries.alert_level(world, world.get(decker, Line).systems[-1]) >= HUNTING


def _jack_out_offers(scene: Scene) -> Iterator[Offer]:
    world = scene.world
    least_ms, most_ms = hardware.unplug_range_ms(world, scene.actor)
    facts = {
        Note("unfinished"): not all(goal.done for goal in jobs.goals_of(world, scene.actor)),
        Note("cargo-left"): bool(world.get(scene.actor, Haul).cargo),
        Note("line-stands"): _leaves_line_standing(world, scene.actor) and not world.has(scene.actor, Located),
        Note("at-least", amount=least_ms): least_ms < most_ms,
    }
    notes = tuple(note for note, holds in facts.items() if holds)
    yield Offer(Action("jack out"), "self", scene.actor, most_ms, notes=notes, slow=True)


def _jack_out(turn: Turn, task: Task) -> None:
    if not sides.is_player(turn.world, task.actor):
        exits.leave(turn, task.actor)
        return
    if _leaves_line_standing(turn.world, task.actor) and not turn.world.has(task.actor, Located):
        turn.world.put(task.actor, Located())
        turn.tell(task.actor, "line-stands")
    if jobs.is_done(turn.world):
        ending.end(turn, "won", "done")
    else:
        ending.end(turn, "walked", "unplugged")


WAIT = Verb(lambda scene: [Offer(Action("wait"), "self", scene.actor, scene.phase_ms)], lambda _turn, _task: None)
JACK_OUT = Verb(_jack_out_offers, _jack_out)
