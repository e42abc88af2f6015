"""An offer as a decker is shown it: with its odds, the arithmetic behind them, and the worst known to follow."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import TypeAlias

from netrunner.core.caching import cache_by_identity
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.options import Option, Threat, Working
from netrunner.protocol.view import SystemView
from netrunner.rules import queries
from netrunner.rules.ice.threats import ThreatFinder, worst
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.jobs.progress import prize_of
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net.components import Place
from netrunner.rules.turns.offers import Offer, WireTrigger
from netrunner.rules.turns.turn import shown_odds

Outlook: TypeAlias = Callable[[tuple[WireTrigger, ...]], Threat | None]
"""The worst threat that follows from some triggers in one system."""
_AS_PAIR = attrgetter("name", "amount")


class Previewer:
    """Turns offers into options. Use one for a single turn, since it caches each system's threats."""

    def __init__(self, world: World, decker: Entity, view_of: Callable[[Dossier], SystemView]) -> None:
        self._world, self._decker, self._view_of = world, decker, view_of
        self._outlooks: dict[Entity, Outlook] = {}

    def option(self, offer: Offer) -> Option:
        attempt, working, chance = offer.attempt, None, None
        if attempt is None:
            chance = 1.0
        else:
            modifiers = tuple(map(_AS_PAIR, attempt.modifiers))
            against = attempt.against if offer.odds_known else None
            working = Working(attempt.skill, modifiers, attempt.against is not None, against)
            chance = shown_odds(self._world, attempt) if offer.odds_known else None
        threat = self._outlook(offer.triggers[0].system)(offer.triggers) if offer.triggers else None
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

    def _outlook(self, system: Entity) -> Outlook:
        if system not in self._outlooks:
            world, job = self._world, self._world.get(ROOT, Job)
            is_wanted = prize_of(world, self._decker) == job.prize and not world.has(ROOT, Misled)
            self._outlooks[system] = _outlook_on(
                self._view_of(dossiers.dossier(world, self._decker, system)),
                queries.name_of(world, world.get(self._decker, Place).system),
                queries.alert_level(world, system),
                job.move_prize_ms,
                is_wanted and queries.prize_at_stake(world, system),
            )
        return self._outlooks[system]


@cache_by_identity
def _outlook_on(system: SystemView, caller: str, alert: int, move_prize_ms: int, prize_at_stake: bool) -> Outlook:
    """Cached, since most turns leave a system unchanged and most offers share their triggers."""
    foresight = ThreatFinder(system, caller, alert, move_prize_ms, prize_at_stake)
    threats = cache(lambda trigger: list(foresight.threats(trigger)))
    return cache(lambda triggers: worst([threat for trigger in triggers for threat in threats(trigger)]))
