"""The `jack out` verb, which ends the player's run or takes an opponent off the net."""

from collections.abc import Iterator

from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import HUNTING
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.detection.components import Located
from netrunner.rules.files.components import Haul
from netrunner.rules.jobs import ending, progress
from netrunner.rules.net.components import Line
from netrunner.rules.opponents import exits, sides
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import Turn


def unplug_ms(turn: Turn, decker: Entity) -> int:
    rig = hardware.rig_of(turn.world, decker)
    if sides.kind_of(turn.world, decker).machine:
        return 0
    return rig.unplug_ms + (
        1000 * turn.roll_amount(decker, "unplug", decker, rig.unplug_dice) if rig.unplug_dice else 0
    )


def _leaves_line_standing(world: World, decker: Entity) -> bool:
    return queries.alert_level(world, world.get(decker, Line).systems[-1]) >= HUNTING


def _jack_out_offers(context: ActionContext) -> Iterator[Offer]:
    world = context.world
    least_ms, most_ms = hardware.unplug_range_ms(world, context.actor)
    facts = {
        Note("unfinished"): not all(goal.done for goal in progress.goals_of(world, context.actor)),
        Note("cargo-left"): bool(world.get(context.actor, Haul).cargo),
        Note("line-stands"): _leaves_line_standing(world, context.actor) and not world.has(context.actor, Located),
        Note("at-least", amount=least_ms): least_ms < most_ms,
    }
    notes = tuple(note for note, holds in facts.items() if holds)
    yield Offer(Action("jack out"), "self", context.actor, most_ms, notes=notes, slow=True)


def _jack_out(turn: Turn, task: Task) -> None:
    if not sides.is_player(turn.world, task.actor):
        exits.leave(turn, task.actor)
        return
    if _leaves_line_standing(turn.world, task.actor) and not turn.world.has(task.actor, Located):
        turn.world.put(task.actor, Located())
        turn.tell(task.actor, "line-stands")
    if progress.is_done(turn.world):
        ending.end(turn, "won", "done")
    else:
        ending.end(turn, "walked", "unplugged")


JACK_OUT = Verb(_jack_out_offers, _jack_out)
