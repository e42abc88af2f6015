"""Ways in that need no program: keys, true or counterfeit, tailgating, a tailored profile, and searching."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, queries
from netrunner.engine.components import Atlas, Gate, Haul, Hides, Ice, Place, System, Task
from netrunner.engine.programs.launching import at_gate, botch, try_gate
from netrunner.engine.rule import Offer, Spark, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, cargo, evidence, keys, knowledge, sight
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOGIN, STOPPED


def _unlock_offers(scene: Scene) -> Iterator[Offer]:
    world = scene.world
    for gate in scene.dossier.ice:
        if queries.program_of(world, gate.ice).gate not in ("password", "datakey"):
            continue
        key = keys.key_for(world, scene.actor, gate.ice)
        promotes = key is not None and key.kind == "admin" and scene.dossier.access != "admin"
        # A broken login still takes its key, which is how a guest becomes a user.
        gone = gate.state in STOPPED and not access.is_login(world, gate.ice)
        if (gone or access.is_passed(world, scene.dossier, gate)) and not promotes:
            blocked: Note | None = Note("open")
        else:
            blocked = scene.unless_in(world.get(gate.ice, Ice).area) if key else Note("no-key")
        notes = (*((Note("as-admin"),) if promotes else ()), *scene.evidence("evidence"))
        sparks = (Spark("open", scene.here, gate.name),)
        action = Action("unlock", target=gate.name)
        yield Offer(action, "ice", gate.ice, scene.phase_ms, notes=notes, sparks=sparks, blocked=blocked)
    for entity, file in cargo.sealed(world, scene.actor):
        is_held = any(key.door == file.name for key in keys.held(world, scene.actor, "cipher"))
        action = Action("unlock", target=file.name)
        yield Offer(action, "cargo", entity, scene.phase_ms, blocked=None if is_held else Note("no-key"))


def _unlock(turn: Turn, task: Task) -> None:
    if task.subject in turn.world.get(task.actor, Haul).cargo:
        cargo.unseal(turn, task.actor, task.subject)
        return
    key = keys.key_for(turn.world, task.actor, task.subject)
    if key is None:
        moot(turn, task)
        return
    turn.tell(task.actor, "unlocked", ice=task.action.target or "")
    evidence.leave(turn.world, task.actor, task.system)
    access.open_gate(turn, task.actor, task.subject, as_admin=key.kind == "admin")


def _counterfeit_offers(scene: Scene) -> Iterator[Offer]:
    world, rules = scene.world, content.rules()
    for sighting in scene.dossier.ice:
        gate = world.find(sighting.ice, Gate)
        if gate is None or not rules.locks[gate.lock].counterfeit or sighting.state in STOPPED:
            continue
        modifier = rules.locks[gate.lock].counterfeit.get(gate.rating)
        attempt = scene.attempt(scene.decker.programming).plus(f"{gate.rating} {gate.lock}", modifier or 0)
        has_sample = any(key.system == scene.here for key in keys.held(world, scene.actor, "profile"))
        blocked = (
            (Note("inimitable", gate.lock) if modifier is None else None)
            or (None if has_sample else Note("no-sample"))
            or scene.unless_idle("counterfeit")
            or scene.unless_in(world.get(sighting.ice, Ice).area)
        )
        offer = Offer(
            Action("counterfeit", target=sighting.name),
            "ice",
            sighting.ice,
            rules.counterfeit_phases * scene.phase_ms,
            background=True,
            attempt=scene.retried(scene.edged(attempt), "counterfeit", sighting.ice),
            notes=scene.evidence("miss-evidence"),
            blocked=blocked,
        )
        yield at_gate(scene, offer, sighting)


def _tailgate_offers(scene: Scene) -> Iterator[Offer]:
    world, stealth = scene.world, arsenal.copy_of(scene.world, scene.actor, "stealth")
    login = scene.dossier.sighting(access.login_of(world, scene.here))
    if login is None or stealth is None or scene.can_route or scene.foreseen:
        return
    now_ms = queries.now_ms(world)
    attempt = scene.edged(scene.against_system(stealth.skill))
    attempt = attempt.plus("age", arsenal.age_edge_on(world, stealth.age_months, login.ice))
    down = None if stealth.program in scene.loadout.up else Note("needs-up", stealth.program)
    yield Offer(
        Action("tailgate", target=login.name),
        "ice",
        login.ice,
        queries.next_staff_login_ms(world, scene.here, now_ms) - now_ms,
        background=True,
        attempt=scene.retried(attempt, "tailgate", login.ice),
        odds_known=login.measured,
        notes=scene.evidence("miss-evidence"),
        blocked=scene.unless_idle("tailgate") or scene.unless_in(LOGIN) or down,
    )


def _tailgate(turn: Turn, task: Task) -> None:
    world = turn.world
    if not arsenal.raised(world, task.actor, "stealth") or world.get(task.actor, Place).area != LOGIN:
        moot(turn, task)
        return
    throw = roll(turn, task, "tailgate")
    knowledge.sight(world, task.actor, task.subject, measured=True)
    if throw.success:
        access.grant(turn, task.actor, task.system, "admin" if throw.critical else "user")
    else:
        botch(turn, task, throw)


def _tailor_offers(scene: Scene) -> Iterator[Offer]:
    rules, world = content.rules(), scene.world
    rows = (content.programs()[copy.program] for copy in arsenal.runnable(world, scene.actor))
    if not any(row.needs_profile or row.stands_in for row in rows):
        return
    for _, known in scene.neighbours:
        watched = any(queries.program_of(world, piece.ice).sense == "watch" for piece in known.ice)
        if known.profiled or not watched or known.system in scene.line:
            continue
        attempt = scene.attempt(scene.decker.hacking).plus("tailoring", rules.tailor_penalty)
        yield Offer(
            Action("tailor", target=world.get(known.system, System).name),
            "system",
            known.system,
            rules.tailor_phases * scene.phase_ms,
            background=True,
            attempt=scene.retried(attempt, "tailor", known.system),
            blocked=scene.unless_idle("tailor") if known.scouted else Note("unscouted"),
        )


def _tailor(turn: Turn, task: Task) -> None:
    if roll(turn, task, "tailor").success:
        knowledge.amend(turn.world, task.actor, task.subject, profiled=True)


def _hiding(world: World, decker: Entity, system: Entity) -> Entity | None:
    charted = world.get(decker, Atlas).links
    pieces = queries.running_ice(world, system, sense="camouflage")
    return next((piece for piece in pieces if world.get(piece, Hides).link not in charted), None)


def _search_offers(scene: Scene) -> Iterator[Offer]:
    if scene.at_home:
        return
    world, hiding = scene.world, _hiding(scene.world, scene.actor, scene.here)
    seen = scene.dossier.sighting(hiding)
    attempt = scene.edged(scene.attempt(scene.decker.hacking, queries.ice_skill(world, hiding) if hiding else 0))
    yield Offer(
        Action("search", target=scene.system.name),
        "system",
        scene.here,
        scene.phase_ms,
        attempt=scene.retried(attempt, "search", scene.here, content.rules().search_retry),
        odds_known=bool(seen and seen.measured and not scene.foreseen),
        blocked=None if scene.can_route else Note("no-route"),
    )


def _search(turn: Turn, task: Task) -> None:
    world, hiding = turn.world, _hiding(turn.world, task.actor, task.system)
    assert task.attempt is not None
    if task.odds_shown and hiding is None:
        moot(turn, task)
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
        link = world.get(hiding, Hides).link
        knowledge.sight(world, task.actor, hiding, measured=True)
        knowledge.chart(world, task.actor, link)
        turn.tell(task.actor, "line-found", system=world.get(queries.other_end(world, link, task.system), System).name)
        sight.look_around(turn, task.actor)


UNLOCK = Verb(_unlock_offers, _unlock)
COUNTERFEIT = Verb(_counterfeit_offers, lambda turn, task: try_gate(turn, task, "counterfeit"))
TAILGATE = Verb(_tailgate_offers, _tailgate)
TAILOR = Verb(_tailor_offers, _tailor)
SEARCH = Verb(_search_offers, _search)
