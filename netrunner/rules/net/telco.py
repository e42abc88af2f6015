"""Verbs for lines: dialling, a telco admin's powers over subscribers, tapping, jamming and posing."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.options import TargetKind
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.detection import alert
from netrunner.rules.ice import dropped, wires
from netrunner.rules.ice.components import Dropped
from netrunner.rules.jobs import progress
from netrunner.rules.jobs.components import Call, Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, Keyring, KnownMap
from netrunner.rules.net import footholds, movement
from netrunner.rules.net.components import Contents, Key, Link, Place, System
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, WireTrigger
from netrunner.rules.turns.turn import Turn, shown_odds


def _is_on_dish(context: ActionContext) -> bool:
    return context.at_home and hardware.connection_of(context.world, context.actor).dish


def _addresses(context: ActionContext) -> list[Entity]:
    """The numbers that an outdial can call: mapped systems first, then those named in a clue or the job."""
    world = context.world
    keys = [world.get(each, Key) for each in world.get(context.actor, Keyring).known]
    by_name = {system.name: entity for entity, system in world.each(System)}
    names = (
        *world.get(context.actor, KnownMap).dossiers,
        *(goal.system for goal in progress.goals_of(world, context.actor)),
    )
    known = (*(by_name[name] for name in names), *(each for key in keys for each in (key.kept_at, key.system)))
    return [system for system in dict.fromkeys(known) if world.get(system, System).listed]


def _opening(context: ActionContext, verb: str, systems: list[Entity], blocked: Note | None = None) -> Iterator[Offer]:
    world, beside = context.world, [known.system for _, known in context.neighbours]
    for system in systems:
        if system not in (*beside, context.here, context.line[0]):
            about: TargetKind = "system" if dossiers.find_dossier(world, context.actor, system) else "address"
            notes = (Note("opens-line", amount=_line_to(context, system).hops),)
            action = Action(verb, target=context.name_of(system))
            yield Offer(action, about, system, context.phase_ms, notes=notes, blocked=blocked)


def _line_to(context: ActionContext, system: Entity) -> Link:
    if _is_on_dish(context):
        return Link((context.here, system), hops=1, kind="uplink")
    return Link((context.here, system), movement.hops_between(context.world, context.here, system), kind="dialled")


def _open(turn: Turn, task: Task) -> None:
    movement.open_line(turn, task.actor, _line_to(ActionContext(turn.world, task.actor), task.subject))


def _dial_offers(context: ActionContext) -> Iterator[Offer]:
    if _is_on_dish(context):
        yield from _opening(context, "dial", queries.providers(context.world, "uplink"))
    elif queries.offers_service(context.world, context.here, "outdial"):
        yield from _opening(context, "dial", _addresses(context), None if context.can_route else Note("no-route"))


def _runs_exchange(context: ActionContext) -> bool:
    return context.dossier.access == "admin" and queries.offers_service(context.world, context.here, "exchange")


def subscribers(context: ActionContext) -> list[Dossier]:
    """The subscribers of this telco, if the decker is its admin and has looked them up."""
    is_open = _runs_exchange(context) and context.dossier.looked_up
    return [dossiers.dossier(context.world, context.actor, each) for each in context.system.subscribers if is_open]


def _lookup_offers(context: ActionContext) -> Iterator[Offer]:
    if _runs_exchange(context) and not context.dossier.looked_up:
        yield context.offer("lookup", context.here, notes=(Note("lists-subscribers"),))


def _lookup(turn: Turn, task: Task) -> None:
    world, found = turn.world, list[Entity]()
    served = world.get(task.system, System).subscribers
    arrivals = dossiers.ways_from(world, task.actor, task.system)
    for system in dict.fromkeys(served):
        links = world.get(system, Contents).links
        found += dossiers.chart_along(world, task.actor, arrivals, system)
        found += [new for link in links for new in dossiers.chart(world, task.actor, link)]
        if any(world.get(link, Link).camouflaged for link in links):
            # A hidden line that is now on the map may be a shorter way to the others.
            arrivals = dossiers.ways_from(world, task.actor, task.system)
    dossiers.amend(world, task.actor, task.system, looked_up=True)
    turn.tell(task.actor, "looked-up", names=", ".join(queries.name_of(world, each) for each in served))
    dossiers.tell_of(turn, task.actor, found)


def _forward_offers(context: ActionContext) -> Iterator[Offer]:
    return _opening(context, "forward", [known.system for known in subscribers(context)])


def _busy_offers(context: ActionContext) -> Iterator[Offer]:
    for known in subscribers(context):
        if "busied" not in known.footholds:
            yield context.offer("busy", known.system, notes=(Note("no-paging"),))


def _busy(turn: Turn, task: Task) -> None:
    footholds.gain(turn, task.actor, task.subject, "busied")


DIAL = Verb(_dial_offers, _open)
LOOKUP = Verb(_lookup_offers, _lookup, admin_only=True)
FORWARD = Verb(_forward_offers, _open, admin_only=True)
BUSY = Verb(_busy_offers, _busy, admin_only=True)


def _tappable(context: ActionContext) -> list[Entity]:
    """A dedicated line passes through no exchange, and there is nothing to hear on a public one."""
    beside = [known for link, known in context.neighbours if context.world.get(link, Link).kind != "dedicated"]
    untapped = dict.fromkeys(known.system for known in (*subscribers(context), *beside) if "tap" not in known.footholds)
    return [system for system in untapped if context.world.get(system, System).security != "public"]


def _tap_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.access != "admin":
        return
    rules = content.rules()
    noticed = Note("noticed", amount=round(100 * shown_odds(context.world, Attempt(rules.tap_noticed))))
    for system in _tappable(context):
        attempt = context.edged(context.attempt(context.decker.hacking).plus("tapping", rules.tap_penalty))
        yield context.offer(
            "tap",
            system,
            attempt=context.retried(attempt, "tap", system, 0),
            notes=(Note("hears-key"), noticed, *context.evidence("miss-evidence")),
            triggers=(WireTrigger("touch", context.here),),
            blocked=_unless_at_exchange(context, system),
        )


def _unless_at_exchange(context: ActionContext, tapped: Entity) -> Note | None:
    """The call that a job is after goes through that job's exchange, and nowhere else."""
    call, exchange = context.world.find(ROOT, Call), context.world.get(ROOT, Job).target
    is_astray = call is not None and call.subscriber == tapped and context.here != exchange
    return Note("other-exchange", context.name_of(exchange)) if is_astray else None


def _tap(turn: Turn, task: Task) -> None:
    wires.fire_all(turn, task.system, "touch")
    if not succeeds(turn, task, "tap"):
        return
    footholds.gain(turn, task.actor, task.subject, "tap")
    footholds.listen(turn, task.actor, task.subject, "tap")
    if turn.throw(task.system, "notice", task.subject, Attempt(content.rules().tap_noticed)).success:
        turn.tell(task.actor, "tap-noticed", system=queries.name_of(turn.world, task.system))
        alert.raise_alert(turn, task.system, "tap")


def _wall() -> str:
    return next(name for name, row in content.programs().items() if row.drops == "line")


def _jam_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.access == "admin" and context.came_from is not None:
        link = queries.link_between(context.world, context.here, context.came_from)
        replaces = dropped.replaced(context.world, context.actor, _wall())
        notes = (Note("holds-trace", amount=content.rules().codewall_ms), *replaces)
        yield Offer(
            Action("jam", target=context.name_of(context.came_from)), "system", link, context.phase_ms, notes=notes
        )


def _jam(turn: Turn, task: Task) -> None:
    """Drops a wall on the line, at the system's own ice skill."""
    world = turn.world
    skill, area = world.get(task.system, System).ice_skill, world.get(task.actor, Place).area
    dropped.leave(turn, Dropped(task.actor, _wall(), skill, task.system, area, task.subject))
    turn.tell(task.actor, "jammed", system=task.target)


def _pose_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.access != "admin":
        return
    beside = [known for _, known in context.neighbours]
    for known in beside:
        peers = [each.system for each in beside if each.system in context.world.get(known.system, System).trusts]
        if peers and known.trust_known and not movement.is_trusted(context.world, known, context.here):
            yield context.offer("pose", known.system, notes=(Note("as", context.name_of(peers[0])),))


def _pose(turn: Turn, task: Task) -> None:
    poses = dossiers.dossier(turn.world, task.actor, task.subject).poses
    dossiers.amend(turn.world, task.actor, task.subject, poses=(*poses, task.system))
    turn.tell(task.actor, "posing", system=task.target, peer=queries.name_of(turn.world, task.system))


TAP = Verb(_tap_offers, _tap, admin_only=True)
JAM = Verb(_jam_offers, _jam, admin_only=True)
POSE = Verb(_pose_offers, _pose, admin_only=True)
