from collections.abc import Iterator

from netrunner import content
from netrunner.engine import queries
from netrunner.engine.components import Condition, Copy, System, Task
from netrunner.engine.programs.launching import breaking, strike, strike_offer, targets
from netrunner.engine.rule import Effect, Offer, Spark
from netrunner.engine.scene import Scene
from netrunner.engine.systems import damage, knowledge, line
from netrunner.engine.turn import Turn, speed_rank
from netrunner.protocol.actions import Note
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    next_miss = queries.misses(scene.world, scene.actor, "corrode", scene.here) + 1
    soonest_ms = 1000 * queries.dice_model(scene.world).amount_range(1)[0]
    for piece in targets(scene, copy):
        offer = breaking(scene, strike_offer(scene, copy, piece), kills=True, dies_in_ms=soonest_ms)
        if next_miss >= content.rules().corrode_misses_to_alarm:
            trips = Spark("sound", scene.here, on_miss=True, launches=True)
            offer = evolve(offer, notes=(Note("miss-trips"), *offer.notes), sparks=(*offer.sparks, trips))
        yield evolve(offer, blocked=Note("corroding")) if piece.corroding else offer


def land(turn: Turn, task: Task) -> None:
    world, piece = turn.world, task.subject
    throw = strike(turn, task, "corrode")
    if throw and throw.success:
        # The delay is the point of Corrode: time to leave, and time for Regenerate to notice.
        in_ms = 1000 * turn.roll_amount(task.actor, "corrosion", piece, dice=1)
        knowledge.set_condition(world, piece, evolve(world.get(piece, Condition), corroding=True))
        turn.schedule("corrode", piece, in_ms, speed_rank(world.get(task.system, System).phase_ms, player=True))
        knowledge.announce_of(turn, piece, "corroding", in_ms=in_ms)
        damage.schedule_inspections(turn, task.system)
    elif throw:
        count = turn.count_miss(task.actor, "corrode", task.system)
        if count >= content.rules().corrode_misses_to_alarm and not throw.critical:
            line.trip_alarms(turn, task.system)


EFFECT = Effect(offers, land)
