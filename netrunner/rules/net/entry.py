"""Ways in that need no program: keys, counterfeits, tailgating, tailoring, searching, holes and exploits."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOGIN, STOPPED, Access
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.launching import at_gate, botch, try_gate
from netrunner.rules.detection import evidence
from netrunner.rules.files import cargo
from netrunner.rules.files.components import Haul
from netrunner.rules.ice import wires
from netrunner.rules.ice.components import Gate, HidesLink, Ice
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import KnownMap
from netrunner.rules.net import access
from netrunner.rules.net.components import Place, System
from netrunner.rules.opponents import keepers
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, WireTrigger, fizzle, roll
from netrunner.rules.turns.turn import Turn


def _unlock_offers(context: ActionContext) -> Iterator[Offer]:
    world = context.world
    for gate in context.dossier.ice:
        if queries.program_of(world, gate.ice).gate not in ("password", "datakey"):
            continue
        key = access.key_for(world, context.actor, gate.ice)
        promotes = key is not None and key.kind == "admin" and context.dossier.access != "admin"
        # A broken login still takes its key, which is how a guest becomes a user.
        gone = gate.state in STOPPED and not access.is_login(world, gate.ice)
        if (gone or access.is_passed(world, context.dossier, gate)) and not promotes:
            blocked: Note | None = Note("open")
        else:
            blocked = context.unless_in(world.get(gate.ice, Ice).area) if key else Note("no-key")
        notes = (*((Note("as-admin"),) if promotes else ()), *context.evidence("evidence"))
        triggers = (WireTrigger("open", context.here, gate.name),)
        action = Action("unlock", target=gate.name)
        yield Offer(action, "ice", gate.ice, context.phase_ms, notes=notes, triggers=triggers, blocked=blocked)
    for entity, file in cargo.sealed(world, context.actor):
        is_held = any(key.door == file.name for key in access.keys_held(world, context.actor, "cipher"))
        action = Action("unlock", target=file.name)
        yield Offer(action, "cargo", entity, context.phase_ms, blocked=None if is_held else Note("no-key"))


def _unlock(turn: Turn, task: Task) -> None:
    if task.subject in turn.world.get(task.actor, Haul).cargo:
        cargo.unseal(turn, task.actor, task.subject)
        return
    key = access.key_for(turn.world, task.actor, task.subject)
    if key is None:
        fizzle(turn, task)
        return
    turn.tell(task.actor, "unlocked", ice=task.target)
    evidence.leave(turn, task.actor, task.system)
    access.open_gate(turn, task.actor, task.subject, as_admin=key.kind == "admin")


def _counterfeit_offers(context: ActionContext) -> Iterator[Offer]:
    world, rules = context.world, content.rules()
    for sighting in context.dossier.ice:
        gate = world.find(sighting.ice, Gate)
        if gate is None or not rules.locks[gate.lock].counterfeit or sighting.state in STOPPED:
            continue
        modifier = rules.locks[gate.lock].counterfeit.get(gate.rating)
        attempt = context.attempt(context.decker.programming).plus(f"{gate.rating} {gate.lock}", modifier or 0)
        has_sample = any(key.system == context.here for key in access.keys_held(world, context.actor, "profile"))
        blocked = (
            (Note("inimitable", gate.lock) if modifier is None else None)
            or (None if has_sample else Note("no-sample"))
            or context.unless_idle("counterfeit")
            or context.unless_in(world.get(sighting.ice, Ice).area)
        )
        offer = Offer(
            Action("counterfeit", target=sighting.name),
            "ice",
            sighting.ice,
            rules.counterfeit_phases * context.phase_ms,
            background=True,
            attempt=context.retried(context.edged(attempt), "counterfeit", sighting.ice),
            notes=context.evidence("miss-evidence"),
            blocked=blocked,
        )
        yield at_gate(context, offer, sighting)


def _tailgate_offers(context: ActionContext) -> Iterator[Offer]:
    world, stealth = context.world, arsenal.that_does(context.world, context.actor, "hides")
    login = context.dossier.sighting(access.login_of(world, context.here))
    if login is None or stealth is None or context.can_route or context.foreseen:
        return
    now_ms = queries.now_ms(world)
    attempt = context.edged(context.against_system(stealth.skill))
    attempt = attempt.plus("age", arsenal.age_edge_on(world, stealth.age_months, login.ice))
    down = None if stealth.program in context.loadout.up else Note("needs-up", stealth.program)
    yield Offer(
        Action("tailgate", target=login.name),
        "ice",
        login.ice,
        queries.next_staff_login_ms(world, context.here, now_ms) - now_ms,
        background=True,
        attempt=context.retried(attempt, "tailgate", login.ice),
        odds_known=login.measured,
        notes=context.evidence("miss-evidence"),
        blocked=context.unless_idle("tailgate") or context.unless_in(LOGIN) or down,
    )


def _tailgate(turn: Turn, task: Task) -> None:
    world = turn.world
    if not arsenal.raised(world, task.actor, "hides") or world.get(task.actor, Place).area != LOGIN:
        fizzle(turn, task)
        return
    throw = roll(turn, task, "tailgate")
    dossiers.sight(world, task.actor, task.subject, measured=True)
    if throw.success:
        access.grant(turn, task.actor, task.system, "admin" if throw.critical else "user")
        turn.cue(task.actor, "opens", task.subject)
    else:
        botch(turn, task, throw)


def _tailor_offers(context: ActionContext) -> Iterator[Offer]:
    rules, world = content.rules(), context.world
    rows = (content.programs()[copy.program] for copy in arsenal.runnable(world, context.actor))
    if not any("disguises" in row.tags or row.stands_in for row in rows):
        return
    for _, known in context.neighbours:
        watched = any(queries.does(world, piece.ice, "watches") for piece in known.ice)
        if known.profiled or not watched or known.system in context.line:
            continue
        attempt = context.attempt(context.decker.hacking).plus("tailoring", rules.tailor_penalty)
        yield context.offer(
            "tailor",
            known.system,
            rules.tailor_phases * context.phase_ms,
            background=True,
            attempt=context.retried(attempt, "tailor", known.system),
            blocked=context.unless_idle("tailor") if known.scouted else Note("unscouted"),
        )


def _tailor(turn: Turn, task: Task) -> None:
    if roll(turn, task, "tailor").success:
        dossiers.amend(turn.world, task.actor, task.subject, profiled=True)


def _hiding(world: World, decker: Entity, system: Entity) -> Entity | None:
    charted = world.get(decker, KnownMap).links
    pieces = queries.running_ice(world, system, "hides-links")
    # A career's job on site cuts lines, which can leave Camouflage with nothing to hide.
    return next((each for each in pieces if (hides := world.find(each, HidesLink)) and hides.link not in charted), None)


def _search_offers(context: ActionContext) -> Iterator[Offer]:
    if context.at_home:
        return
    world, hiding = context.world, _hiding(context.world, context.actor, context.here)
    seen = context.dossier.sighting(hiding)
    attempt = context.edged(context.attempt(context.decker.hacking, queries.ice_skill(world, hiding) if hiding else 0))
    yield context.offer(
        "search",
        context.here,
        attempt=context.retried(attempt, "search", context.here, content.rules().search_retry),
        odds_known=bool(seen and seen.measured and not context.foreseen),
        blocked=None if context.can_route else Note("no-route"),
    )


def _search(turn: Turn, task: Task) -> None:
    world, hiding = turn.world, _hiding(turn.world, task.actor, task.system)
    assert task.attempt is not None
    if task.odds_shown and hiding is None:
        fizzle(turn, task)
        return
    if task.odds_shown:
        found = roll(turn, task, "search").success
    else:
        # Rolled in secret, so that a miss and an empty system look alike.
        found = turn.throw(task.actor, "search", task.system, task.attempt).success and hiding is not None
        if not found:
            turn.count_miss(task.actor, "search", task.system)
            turn.tell(task.actor, "nothing-found")
    if found and hiding is not None:
        link = world.get(hiding, HidesLink).link
        dossiers.sight(world, task.actor, hiding, measured=True)
        dossiers.chart(world, task.actor, link)
        turn.tell(task.actor, "line-found", system=world.get(queries.other_end(world, link, task.system), System).name)
        sight.look_around(turn, task.actor)


UNLOCK = Verb(_unlock_offers, _unlock)
COUNTERFEIT = Verb(_counterfeit_offers, lambda turn, task: try_gate(turn, task, "counterfeit"))
TAILGATE = Verb(_tailgate_offers, _tailgate)
TAILOR = Verb(_tailor_offers, _tailor)
SEARCH = Verb(_search_offers, _search)


def _next_rung(rung: Access) -> Access | None:
    return cast("Access | None", dict(pairwise(content.rules().access)).get(rung))


def _hack_offers(context: ActionContext) -> Iterator[Offer]:
    rules, rung = content.rules(), context.dossier.access
    wanted = _next_rung(rung)
    if wanted is None or context.at_home:
        return
    # A chain can be planned into a system whose build is not known yet.
    is_known = context.dossier.surveyed
    login = context.dossier.sighting(access.login_of(context.world, context.here))
    attempt = (
        context.against_system(context.decker.hacking)
        .plus("rung", rules.access[rung] - rules.access[wanted])
        .plus(context.system.tuning, -rules.tuning[context.system.tuning] * is_known)
    )
    attempt = context.edged(attempt, studied=rules.hole_studied if login and login.studied else 0)
    yield context.offer(
        "hack",
        context.here,
        rules.hole_phases * context.phase_ms,
        background=True,
        attempt=context.retried(attempt, "hack", context.here, rules.hole_retry),
        # The system's skill is that of its login, where it has one.
        odds_known=is_known and (login.measured if login else context.system.security == "public"),
        notes=(
            Note("makes-you", wanted),
            Note("miss-by-trips", amount=rules.hole_alarm_margin),
            *context.evidence("miss-evidence"),
        ),
        triggers=(WireTrigger("sound", context.here, on_miss=True, launches=True),),
        blocked=context.unless_idle("hack"),
    )


def _hack(turn: Turn, task: Task) -> None:
    wanted = _next_rung(dossiers.dossier(turn.world, task.actor, task.system).access)
    if wanted is None:
        fizzle(turn, task)
        return
    throw = roll(turn, task, "hack")
    access.measure_login(turn.world, task.actor, task.system)
    if throw.success:
        access.grant(turn, task.actor, task.system, wanted)
        return
    evidence.leave(turn, task.actor, task.system)
    keepers.notice_miss(turn, task.actor, task.system)
    if throw.critical or -throw.margin >= content.rules().hole_alarm_margin:
        wires.trip_alarms(turn, task.system)


def _exploit_offers(context: ActionContext) -> Iterator[Offer]:
    for edge in context.world.get(context.actor, Haul).exploits[:1]:
        if not context.at_home and edge > context.dossier.exploit:
            yield context.offer("exploit", context.here, notes=(Note("until-audit", amount=edge),))


def _exploit(turn: Turn, task: Task) -> None:
    edge, *rest = turn.world.get(task.actor, Haul).exploits
    turn.world.update(task.actor, Haul, exploits=tuple(rest))
    dossiers.amend(turn.world, task.actor, task.system, exploit=edge)
    turn.tell(task.actor, "exploited", system=queries.name_of(turn.world, task.system), edge=edge)


HACK = Verb(_hack_offers, _hack)
EXPLOIT = Verb(_exploit_offers, _exploit)
