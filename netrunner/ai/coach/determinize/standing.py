"""What the player has learned and done so far, put into an imagined world."""

from collections.abc import Sequence

from netrunner import content
from netrunner.ai.coach.determinize.stage import Stage
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.options import Option
from netrunner.protocol.view import STOPPED, IceView, SystemView
from netrunner.rules import queries
from netrunner.rules.deck import strain
from netrunner.rules.deck.components import Loadout
from netrunner.rules.detection.components import Alert, Located, Log, LogEntry, Misdirecting
from netrunner.rules.files import storage
from netrunner.rules.files.components import Device, File, Haul
from netrunner.rules.ice.components import Condition, Dropped, Fake, Gate, Snared
from netrunner.rules.jobs.components import Call, Escort, Job
from netrunner.rules.knowledge.components import Dossier, FileNote, KnownMap, Sighting
from netrunner.rules.net.components import Down, Line, Link, Owner, Place
from netrunner.rules.opponents.components import Contacts
from netrunner.rules.turns import actions, tasks
from netrunner.rules.turns.components import RollKey
from netrunner.rules.turns.context import ActionContext

_BEST_LOOK = 30
_SECURING = ("download", "lift", "alter", "wipe")
_ACHIEVING = ("deliver", "crash", "record", "trace", "rewrite")


def restore(stage: Stage) -> None:
    world, view, player = stage.world, stage.view, stage.player
    dossiers = {system.name: world.spawn(_dossier(stage, system)) for system in view.systems}
    links = [entity for entity, _ in world.each(Link)][: len(view.links)]
    world.put(player, KnownMap(dossiers, tuple(links)), Contacts())
    world.put(player, Place(stage.systems[view.at], view.area), Line(tuple(map(stage.systems.__getitem__, view.line))))
    for owner, known in world.each(Owner):
        seen = next((each for each in view.owners if each.name == known.name), None)
        twist = content.job_book().twists.get(view.job.twist or "") if known.name == view.job.owner else None
        world.put(
            owner,
            Alert(seen.alert if seen else 0, least=twist.alert if twist else 0, rewired=seen.rewired if seen else None),
        )
    for system in view.systems:
        _wear_and_tear(stage, system)
    _deck(stage)
    _job(stage)


def _dossier(stage: Stage, seen: SystemView) -> Dossier:
    ice, things = stage.ice(seen.name), stage.things(seen.name)
    notes = (FileNote(things[each.name], each.text is not None, each.copied, each.state) for each in seen.files)
    return Dossier(
        *(stage.systems[seen.name], seen.access, seen.scouted, seen.visited, seen.profiled, seen.trusts is not None),
        down=seen.down,
        ice=tuple(_sighting(stage, ice[piece.name], piece) for piece in seen.ice),
        files=tuple(notes),
        evidence=seen.log.evidence if seen.log else 0,
        log_unsure=seen.log is not None and seen.log.unsure,
        scouted_at=_BEST_LOOK * seen.scouted,
        sifted=seen.sifted,
        devices=tuple(things[each.name] for each in seen.devices),
        used=tuple(things[each.name] for each in seen.devices if each.used),
        cracked=tuple(things[each.name] for sort in (seen.files, seen.devices) for each in sort if each.cleared),
        footholds=seen.footholds,
        looked_up=bool(seen.subscribers),
        driver=seen.driver,
        wrecked=seen.wrecked,
        notes=seen.notes,
        exploit=seen.exploit,
        has_locked_out="lockout" in seen.footholds,
    )


def _sighting(stage: Stage, piece: Entity, seen: IceView) -> Sighting:
    gate = stage.world.find(piece, Gate)
    return Sighting(
        *(piece, seen.name, seen.state, seen.corroding, seen.skill is not None, seen.mapped, seen.studied),
        fired=tuple(place for place, wire in enumerate(seen.wires) if not wire.unread),
        link=gate.link if gate else None,
        passed=seen.passed,
        unmasked=seen.state == "fake",
        misses=seen.misses,
    )


def _wear_and_tear(stage: Stage, seen: SystemView) -> None:
    world, system, ice = stage.world, stage.systems[seen.name], stage.ice(seen.name)
    for piece in seen.ice:
        state = "running" if piece.state == "fake" else piece.state
        world.put(
            ice[piece.name],
            Condition(state, piece.corroding, audited=piece.state in STOPPED and _is_old(stage, seen)),
        )
        if piece.state == "fake":
            world.put(ice[piece.name], Fake())
    for file in (file for file in seen.files if file.copied):
        world.update(stage.things(seen.name)[file.name], File, copied=True)
    if seen.log and seen.log.evidence and world.has(system, Log):
        area = stage.view.area if seen.name == stage.view.at else seen.areas[0]
        entries = (LogEntry(stage.player, area, 0),) * seen.log.evidence
        world.update(system, Log, entries=entries, unaudited=not _is_old(stage, seen))
    if seen.down:
        world.put(system, Down())


def _is_old(stage: Stage, seen: SystemView) -> bool:
    """Whether an audit has probably seen what was done there."""
    view = stage.view
    return (
        view.clock_ms > content.jobs()[view.job.kind].audit_ms(content.tiers()[view.job.tier]) and seen.name != view.at
    )


def _deck(stage: Stage) -> None:
    world, view, player = stage.world, stage.view, stage.player
    up = [slot.program for slot in view.deck.programs if slot.state == "up"]
    up += [program for program in view.deck.improvised if all(task.action.program != program for task in view.tasks)]
    world.update(player, Loadout, up=tuple(up))
    if view.deck.misdirection_at in stage.systems:
        skills = [slot.skill for slot in view.deck.programs if slot.program == "misdirection"]
        world.put(
            player, Misdirecting(stage.systems[view.deck.misdirection_at], max(skills, default=view.deck.hacking))
        )
    for left in view.dropped:
        system = stage.systems[left.system]
        link = queries.link_between(world, system, stage.systems[left.toward]) if left.toward else None
        world.spawn(
            Dropped(player, left.program, left.skill, system, left.area, link), RollKey(f"dropped-{left.program}")
        )
    if view.snared and (snare := stage.piece(view.at, "snare")) is not None:
        world.put(player, Snared(snare, view.clock_ms))
    if view.located:
        world.put(player, Located())


def _job(stage: Stage) -> None:
    world, view, goals = stage.world, stage.view, stage.view.job.goals
    is_secured = goals[0].kind in _SECURING and goals[0].done
    is_achieved = goals[-1].kind in _ACHIEVING and goals[-1].done
    world.update(ROOT, Job, secured=is_secured, achieved=is_achieved, twist=view.job.twist, label=view.job.prize_label)
    prize = world.get(ROOT, Job).prize
    kept = {} if prize is None else {tasks.progress_key(world, prize): view.job.downloaded_ms}
    cargo = [prize for each in view.cargo if each.prize and prize is not None]
    world.put(stage.player, Haul(kept, cargo=tuple(cargo), exploits=view.exploits))
    if cargo and goals[0].kind == "lift":
        storage.take_out(world, cargo[0])
    if world.has(ROOT, Call) and goals[-1].from_ms is not None:
        world.update(ROOT, Call, next_ms=goals[-1].from_ms)
    if escort := world.find(ROOT, Escort):
        _escort(stage, escort)


def _escort(stage: Stage, escort: Escort) -> None:
    goals = stage.view.job.goals
    starts = [goal.by_ms - (goal.after_ms or 0) for goal in goals if goal.by_ms is not None]
    passed = sum(goal.done and goal.by_ms is None for goal in goals)
    stage.world.update(ROOT, Escort, started_ms=starts[0] if starts else None, passed=passed)
    for device, goal in zip(escort.devices, goals, strict=True):
        if goal.done:
            stage.world.update(device, Device, switched_ms=stage.view.clock_ms)


def count_retries(stage: Stage, options: Sequence[Option]) -> None:
    """They show only in the odds of the options, so only this system's are known."""
    for _ in range(stage.view.deck.efforts):
        strain.count(stage.turn, stage.player)
    for option in options:
        action, penalty = option.action, dict(option.working.modifiers).get("retry") if option.working else 0
        offers = (
            actions.offers_of(ActionContext(stage.world, stage.player), action.verb, action.program) if penalty else ()
        )
        if (subject := next((each.subject for each in offers if each.action == action), None)) is None:
            continue
        usual = content.programs()[action.program].retry if action.program else content.fights().retry
        step = queries.dice_model(stage.world).retry_step(content.rules().retry if usual is None else usual)
        for _ in range(penalty // step if penalty and step else 0):
            stage.turn.count_miss(stage.player, action.program or action.verb, subject)
