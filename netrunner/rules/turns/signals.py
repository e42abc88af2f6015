"""Who listens to each signal. A subject publishes one where it would otherwise have to import another."""

from netrunner.core.ecs import Entity, World
from netrunner.rules.detection import key_changes, presence, watchdogs
from netrunner.rules.files import papers
from netrunner.rules.ice import dropped, wires
from netrunner.rules.jobs import progress
from netrunner.rules.mods import reactions
from netrunner.rules.net import footholds
from netrunner.rules.opponents import drones, keepers, riding
from netrunner.rules.turns import holding
from netrunner.rules.turns.turn import Listener, Signal, Turn

LISTENERS: dict[Signal, tuple[Listener, ...]] = {
    "connected": (watchdogs.challenge,),
    "arrived": (riding.carry, presence.moved, drones.bring_partner, dropped.lure, holding.stir),
    "looked": (papers.skim,),
    "alerted": (keepers.page, wires.answer_alert, holding.rouse_staff),
    "logged": (holding.rouse_staff,),
    "hunting": (footholds.hunt_for_accounts, key_changes.change_keys),
}
"""Listeners run at once, in this order, and then the job's own. The order is part of the rules."""


def new_turn(world: World) -> Turn:
    """A turn on a copy of `world`."""
    return Turn(world.copy(), _notify, reactions.react)


def _notify(turn: Turn, signal: Signal, subject: Entity) -> None:
    for listener in LISTENERS.get(signal, ()):
        listener(turn, subject)
    progress.on_signal(turn, signal, subject)
