"""An offer as a decker is shown it: with its odds, the arithmetic behind them, and the worst known to follow."""

from collections.abc import Callable

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import queries
from netrunner.engine.components import Dossier, Job, Misled, Place
from netrunner.engine.rule import Offer, Spark
from netrunner.engine.systems import knowledge
from netrunner.engine.turn import shown_odds
from netrunner.engine.viewing.job import prize_of
from netrunner.engine.viewing.threats import Foresight, worst
from netrunner.protocol.options import Option, Threat, Working
from netrunner.protocol.view import SystemView


class Previewer:
    """For one turn, whose offers share many of their sparks."""

    def __init__(self, world: World, decker: Entity, view_of: Callable[[Dossier], SystemView]) -> None:
        self._world, self._decker, self._view_of = world, decker, view_of
        self._foresights: dict[Entity, Foresight] = {}
        self._threats: dict[Spark, list[Threat]] = {}

    def option(self, offer: Offer) -> Option:
        attempt, working, chance = offer.attempt, None, None
        if attempt is None:
            chance = 1.0
        else:
            modifiers = tuple([(modifier.name, modifier.amount) for modifier in attempt.modifiers])
            against = attempt.against if offer.odds_known else None
            working = Working(attempt.skill, modifiers, attempt.against is not None, against)
            chance = shown_odds(self._world, attempt) if offer.odds_known else None
        threat = self._worst_of(offer.sparks) if offer.sparks else None
        return Option(
            offer.action,
            offer.about,
            offer.time_ms,
            chance,
            offer.background,
            working,
            offer.notes,
            threat,
            offer.blocked,
        )

    def _worst_of(self, sparks: tuple[Spark, ...]) -> Threat | None:
        threats: list[Threat] = []
        for spark in sparks:
            if spark not in self._threats:
                self._threats[spark] = list(self._foresight(spark.system).threats(spark))
            threats += self._threats[spark]
        return worst(threats)

    def _foresight(self, system: Entity) -> Foresight:
        if system not in self._foresights:
            world, job = self._world, self._world.get(ROOT, Job)
            is_wanted = prize_of(world, self._decker) == job.prize and not world.has(ROOT, Misled)
            self._foresights[system] = Foresight(
                self._view_of(knowledge.dossier(world, self._decker, system)),
                caller=queries.name_of(world, world.get(self._decker, Place).system),
                alert=queries.alert_level(world, system),
                move_prize_ms=job.move_prize_ms,
                prize_at_stake=is_wanted and queries.prize_at_stake(world, system),
            )
        return self._foresights[system]
