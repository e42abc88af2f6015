"""How a run ends."""

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.events import CAUGHT, Outcome, Result
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.detection import evidence
from netrunner.rules.detection.components import Located
from netrunner.rules.files.components import Haul
from netrunner.rules.jobs.components import Ending, Job
from netrunner.rules.turns.components import Timer, Unranked
from netrunner.rules.turns.turn import DEADLINE, Turn


def end(turn: Turn, result: Result, cause: str) -> None:
    world, player = turn.world, turn.world.get(ROOT, Job).player
    if world.has(ROOT, Ending):
        return
    clean = result == "won" and not world.has(player, Located) and evidence.none_left(world, player)
    turn.tell(player, "end", result=result, cause=cause)
    world.put(ROOT, Ending(result, cause, clean))


def locate(turn: Turn, decker: Entity) -> None:
    if not turn.world.has(decker, Located):
        raid_ms = hardware.raid_ms(turn.world, decker)
        turn.world.put(decker, Located())
        turn.schedule("raid", decker, raid_ms, DEADLINE)
        turn.tell(decker, "located", in_ms=raid_ms)


def close_window(turn: Turn, _timer: Timer) -> None:
    end(turn, "late", "window")


def outcome(world: World) -> Outcome | None:
    ending = world.find(ROOT, Ending)
    if ending is None:
        return None
    job, clock_ms = world.get(ROOT, Job), queries.now_ms(world)
    located, won = world.has(job.player, Located), ending.result == "won"
    pay = job.pay // (2 if located else 1) if won else 0
    haul = world.get(job.player, Haul)
    loot = haul.parked if ending.result in CAUGHT else haul.loot
    return Outcome(
        result=ending.result,
        clean=ending.clean,
        clock_ms=clock_ms,
        ranked=won and not world.has(ROOT, Unranked),
        ranked_ms=clock_ms + located * content.rules().located_penalty_ms if won else None,
        located=located,
        pay=pay,
        cause=ending.cause,
        loot=loot,
        score=pay + loot,
    )
