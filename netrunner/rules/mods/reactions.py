"""What mods do when they are cued, and the `use` and `eject` verbs."""

from collections.abc import Iterator

from netrunner import content
from netrunner.content.mods import Cue
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.actions import Action, Note
from netrunner.rules.jobs.components import Ending
from netrunner.rules.mods import passives, sockets
from netrunner.rules.mods.components import Mods
from netrunner.rules.mods.effects import EFFECTS, Cued
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import contacts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import Turn


def react(turn: Turn, decker: Entity, cue: Cue, subject: Entity, only: str | None = None) -> None:
    world = turn.world
    for name, rule in passives.applying(world, decker, cue, subject) if world.has(decker, Place) else ():
        if only not in (None, name) or not world.has(decker, Place) or world.has(ROOT, Ending):
            continue
        key = passives.use_key(world, decker, name, rule, subject)
        if change := EFFECTS[rule.does](Cued(world, decker, subject, rule)):
            # It is spent first, so that what it sets off cannot cue it again.
            if rule.once:
                world.update(decker, Mods, used=(*world.get(decker, Mods).used, key))
            passives.announce(turn, decker, name, rule)
            contacts.announce(turn, decker, "other-mod", mod=name, what=rule.brief)
            change(turn)


def _use_offers(context: ActionContext) -> Iterator[Offer]:
    world, decker = context.world, context.actor
    for name in passives.mods_of(world, decker).held:
        if any(rule.on == "used" for rule in content.mods()[name].rules):
            ready = [rule for each, rule in passives.applying(world, decker, "used", context.here) if each == name]
            # The first rule is what it is used for, and any other is its price.
            works = bool(ready) and EFFECTS[ready[0].does](Cued(world, decker, context.here, ready[0])) is not None
            yield Offer(Action("use", target=name), "mod", context.here, 0, blocked=None if works else Note("not-now"))


def _eject_offers(context: ActionContext) -> Iterator[Offer]:
    mods = passives.mods_of(context.world, context.actor)
    for name in mods.held if len(mods.held) >= mods.sockets else ():
        yield Offer(Action("eject", target=name), "mod", context.actor, 0, notes=(Note("gone-for-good"),))


def _eject(turn: Turn, task: Task) -> None:
    sockets.remove(turn, task.actor, task.target)
    turn.tell(task.actor, "mod-ejected", mod=task.target)


USE = Verb(_use_offers, lambda turn, task: react(turn, task.actor, "used", task.subject, only=task.target))
EJECT = Verb(_eject_offers, _eject)
