"""Brings a newly built world to the moment of a view: what the player knows and has done, and the timers."""

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.core.fields import copy_fields
from netrunner.netgen.plan import NetPlan
from netrunner.protocol.actions import Action
from netrunner.protocol.options import Menu
from netrunner.protocol.view import STOPPED, IceView, Moment, OwnerView, SystemView, TraceView, View
from netrunner.rules import queries
from netrunner.rules.deck.components import Loadout
from netrunner.rules.detection.components import Alert, Located, Log, LogEntry, Misdirecting, Tracing
from netrunner.rules.files import storage
from netrunner.rules.files.components import Device, File, Haul
from netrunner.rules.ice import damage
from netrunner.rules.ice.components import Condition, Dropped, Fake, Gate, Ice, Launch, Snared, Spliced, Surging
from netrunner.rules.jobs.components import Call, Escort, Job
from netrunner.rules.knowledge.components import Dossier, FileNote, KnownMap, Sighting
from netrunner.rules.mods.components import Mods
from netrunner.rules.net.components import Contents, Down, Line, Link, Owner, Place, System
from netrunner.rules.opponents.components import Contacts, Persona
from netrunner.rules.turns import actions, signals, tasks
from netrunner.rules.turns.components import Clock, RollKey, Task, Timer
from netrunner.rules.turns.offers import ActionContext, Offer
from netrunner.rules.turns.turn import DEADLINE, speed_rank

_BEST_LOOK = 30
_SECURING = ("download", "lift", "alter", "wipe")
_ACHIEVING = ("deliver", "crash", "record", "trace", "rewrite")
_OF_THE_RUN = ("audit", "beat", "window")
_OF_THE_PLAYER = ("raid", "expire")
_OF_A_SYSTEM = ("order", "reboot")
_OF_ICE = ("launch", "renew", "surge", "corrode", "lapse", "rebuild")
_OF_THE_JOB = ("recall", "restore", "cue", "call-starts", "call-ends")


class WorldBuilder:
    """A world being brought from its first moment to that of a view. It finds entities by the view's names."""

    def __init__(self, world: World, net: NetPlan, view: View) -> None:
        self.turn, self.net, self.view = signals.new_turn(world), net, view
        self.world = self.turn.world
        self.player = world.get(ROOT, Job).player
        self.systems = {system.name: entity for entity, system in world.each(System)}
        self.deckers = {persona.name: entity for entity, persona in world.each(Persona)}
        for timer, _ in world.each(Timer):
            self.turn.drop(timer)
        self.world.put(ROOT, Clock(view.clock_ms))

    def ice(self, system: str) -> dict[str, Entity]:
        return dict(zip(self.net.systems[system].ice, self._contents(system).ice, strict=False))

    def things(self, system: str) -> dict[str, Entity]:
        contents = self._contents(system)
        return dict(zip(self.net.systems[system].names_taken(), (*contents.files, *contents.devices), strict=False))

    def ice_that(self, system: str, tag: Capability) -> list[Entity]:
        """A system's ice that has a capability."""
        return [each for each in self.ice(system).values() if content.does(self.world.get(each, Ice).program, tag)]

    def offer(self, action: Action) -> Offer | None:
        """The player's offer for an action."""
        offers = actions.offers_of(ActionContext(self.world, self.player, action.pace), action.verb, action.program)
        return next((each for each in offers if each.action == action), None)

    def resume(self, decker: Entity, offer: Offer, started_ms: int, due_ms: int) -> None:
        """Sets a task going that a decker is in the middle of."""
        system = self.world.get(decker, Place).system
        timer = self.turn.schedule("task", decker, due_ms - self.view.clock_ms, actions.rank_of(self.world, decker))
        self.world.put(timer, Task(decker, offer.action, system, offer.subject, started_ms, offer.attempt))

    def _contents(self, system: str) -> Contents:
        return self.world.get(self.systems[system], Contents)


def restore(builder: WorldBuilder) -> None:
    world, view, player = builder.world, builder.view, builder.player
    dossiers = {system.name: world.spawn(_dossier(builder, system)) for system in view.systems}
    links = [entity for entity, _ in world.each(Link)][: len(view.links)]
    world.put(player, KnownMap(dossiers, tuple(links)), Contacts())
    line = tuple(builder.systems[name] for name in view.line)
    world.put(player, Place(builder.systems[view.at], view.area), Line(line))
    for owner, known in world.each(Owner):
        seen = next((each for each in view.owners if each.name == known.name), OwnerView(known.name, 0))
        twist = content.job_book().twists.get(view.job.twist or "") if known.name == view.job.owner else None
        least = max(twist.alert if twist else 0, seen.alert - seen.caused)
        world.put(owner, Alert(seen.alert, least=least, rewired=seen.rewired, caused=seen.caused))
    for system in view.systems:
        _restore_damage(builder, system)
    _restore_deck(builder)
    _restore_job(builder)


def _dossier(builder: WorldBuilder, seen: SystemView) -> Dossier:
    ice, things = builder.ice(seen.name), builder.things(seen.name)
    notes = (FileNote(things[each.name], each.text is not None, each.copied, each.state) for each in seen.files)
    return copy_fields(
        Dossier,
        seen,
        system=builder.systems[seen.name],
        trust_known=seen.trusts is not None,
        ice=tuple(_sighting(builder, ice[piece.name], piece) for piece in seen.ice),
        files=tuple(notes),
        evidence=seen.log.evidence if seen.log else 0,
        scouted_at=_BEST_LOOK if seen.scouted else 0,
        devices=tuple(things[each.name] for each in seen.devices),
        used=tuple(things[each.name] for each in seen.devices if each.used),
        cracked=tuple(things[each.name] for sort in (seen.files, seen.devices) for each in sort if each.cleared),
        looked_up=bool(seen.subscribers),
        has_locked_out="lockout" in seen.footholds,
    )


def _sighting(builder: WorldBuilder, piece: Entity, seen: IceView) -> Sighting:
    link = gate.link if (gate := builder.world.find(piece, Gate)) else None
    fired = tuple(place for place, wire in enumerate(seen.wires) if not wire.unread)
    measured, unmasked = seen.skill is not None, seen.state == "fake"
    return copy_fields(Sighting, seen, ice=piece, measured=measured, fired=fired, link=link, unmasked=unmasked)


def _restore_damage(builder: WorldBuilder, seen: SystemView) -> None:
    world, system, ice = builder.world, builder.systems[seen.name], builder.ice(seen.name)
    audit_ms = content.jobs()[builder.view.job.kind].audit_ms(content.tiers()[builder.view.job.tier])
    # A guess at whether an audit has seen what was done there.
    is_audited = builder.view.clock_ms > audit_ms and seen.name != builder.view.at
    for piece in seen.ice:
        state = "running" if piece.state == "fake" else piece.state
        world.put(ice[piece.name], Condition(state, piece.corroding, audited=piece.state in STOPPED and is_audited))
        if piece.state == "fake":
            world.put(ice[piece.name], Fake())
        if piece.spliced:
            world.put(ice[piece.name], Spliced(builder.player, builder.deckers.get(piece.splice_victim or ""), 0))
    for file in (file for file in seen.files if file.copied):
        world.update(builder.things(seen.name)[file.name], File, copied=True)
    if seen.log and seen.log.evidence and world.has(system, Log):
        area = builder.view.area if seen.name == builder.view.at else seen.areas[0]
        entries = (LogEntry(builder.player, area, 0),) * seen.log.evidence
        world.update(system, Log, entries=entries, unaudited=not is_audited)
    if seen.down:
        world.put(system, Down())


def _restore_deck(builder: WorldBuilder) -> None:
    world, view, player = builder.world, builder.view, builder.player
    up = [slot.program for slot in view.deck.programs if slot.state == "up"]
    up += [program for program in view.deck.improvised if all(task.action.program != program for task in view.tasks)]
    world.update(player, Loadout, up=tuple(up))
    world.update(player, Mods, sockets=view.deck.sockets, free_moves=view.deck.free_moves)
    if trail := builder.systems.get(view.deck.misdirection_at or ""):
        skills = [slot.skill for slot in view.deck.programs if content.does(slot.program, "misdirects")]
        world.put(player, Misdirecting(trail, max(skills, default=view.deck.hacking)))
    for left in view.dropped:
        system = builder.systems[left.system]
        link = queries.link_between(world, system, builder.systems[left.toward]) if left.toward else None
        world.spawn(
            Dropped(player, left.program, left.skill, system, left.area, link), RollKey(f"dropped-{left.program}")
        )
    if view.snared and (snares := builder.ice_that(view.at, "snares")):
        world.put(player, Snared(snares[0], view.clock_ms))
    if view.located:
        world.put(player, Located())


def _restore_job(builder: WorldBuilder) -> None:
    world, view, goals = builder.world, builder.view, builder.view.job.goals
    is_secured = goals[0].kind in _SECURING and goals[0].done
    is_achieved = goals[-1].kind in _ACHIEVING and goals[-1].done
    world.update(ROOT, Job, secured=is_secured, achieved=is_achieved, twist=view.job.twist, label=view.job.prize_label)
    prize = world.get(ROOT, Job).prize
    kept = {} if prize is None else {tasks.progress_key(world, prize): view.job.downloaded_ms}
    cargo = [prize for each in view.cargo if each.prize and prize is not None]
    world.put(builder.player, Haul(kept, cargo=tuple(cargo), exploits=view.exploits))
    if cargo and goals[0].kind == "lift":
        storage.take_out(world, cargo[0])
    if world.has(ROOT, Call) and goals[-1].from_ms is not None:
        world.update(ROOT, Call, next_ms=goals[-1].from_ms)
    if escort := world.find(ROOT, Escort):
        _restore_escort(builder, escort)


def _restore_escort(builder: WorldBuilder, escort: Escort) -> None:
    goals = builder.view.job.goals
    starts = [goal.by_ms - (goal.after_ms or 0) for goal in goals if goal.by_ms is not None]
    passed = sum(goal.done and goal.by_ms is None for goal in goals)
    builder.world.update(ROOT, Escort, started_ms=starts[0] if starts else None, passed=passed)
    for device, goal in zip(escort.devices, goals, strict=True):
        if goal.done:
            builder.world.update(device, Device, switched_ms=builder.view.clock_ms)


def count_retries(builder: WorldBuilder, menu: Menu) -> None:
    """Retries show only in the odds of the options, so only this system's are known."""
    for option in menu:
        action, penalty = option.action, dict(option.working.modifiers).get("retry") if option.working else 0
        if not penalty or (offer := builder.offer(action)) is None:
            continue
        usual = content.programs()[action.program].retry if action.program else content.fights().retry
        step = queries.dice_model(builder.world).retry_step(content.rules().retry if usual is None else usual)
        for _ in range(penalty // step if step else 0):
            builder.turn.count_miss(builder.player, action.program or action.verb, offer.subject)


def restore_timers(builder: WorldBuilder) -> None:
    for task in builder.view.tasks:
        # Its odds are taken as they are now, which is near enough.
        if offer := builder.offer(task.action):
            builder.resume(builder.player, offer, task.started_ms, task.due_ms)
    for moment in builder.view.timeline:
        _set_timer(builder, moment)
    for trace in builder.view.traces:
        _restore_trace(builder, trace)
    _set_unseen_timers(builder)


def _set_timer(builder: WorldBuilder, moment: Moment) -> None:
    kind, in_ms = moment.kind, moment.at_ms - builder.view.clock_ms
    subject: Entity | None = None
    if kind in (*_OF_THE_RUN, *_OF_THE_PLAYER):
        subject = ROOT if kind in _OF_THE_RUN else builder.player
    elif kind in _OF_A_SYSTEM:
        subject = builder.systems.get(moment.system)
    elif kind in ("arrive", "jack-in"):
        subject = builder.deckers.get(moment.who)
    elif kind == "dissolve":
        subject = next((entity for entity, left in builder.world.each(Dropped) if left.link), None)
    elif kind in _OF_THE_JOB:
        builder.turn.schedule("job", _thing_of(builder, moment), in_ms, DEADLINE, name=kind)
    elif kind in _OF_ICE:
        _set_ice_timer(builder, moment)
    if subject is not None:
        builder.world.spawn(Timer(kind, subject, moment.at_ms, DEADLINE, name=moment.name))  # type: ignore[arg-type]


def _thing_of(builder: WorldBuilder, moment: Moment) -> Entity:
    if moment.kind == "recall":
        return builder.world.get(ROOT, Job).prize or ROOT
    return builder.things(moment.system)[moment.name] if moment.name else ROOT


def _set_ice_timer(builder: WorldBuilder, moment: Moment) -> None:
    """Unknown ice that is launching is taken for an Alarm."""
    world, alarms = builder.world, builder.ice_that(moment.system, "raises-alert") if moment.kind == "launch" else []
    piece = builder.ice(moment.system).get(moment.name) or next(iter(alarms), None)
    repairers = builder.ice_that(moment.system, "repairs-ice") if moment.kind == "rebuild" else []
    if piece is None or (moment.kind == "rebuild" and not repairers):
        return
    kind = "launch" if moment.kind == "renew" else moment.kind
    phase_ms = queries.system_of(world, piece).phase_ms
    rank = DEADLINE if kind == "surge" else speed_rank(phase_ms)
    timer = world.spawn(Timer(kind, piece, moment.at_ms, rank, next(iter(repairers), None)))  # type: ignore[arg-type]
    if kind == "launch":
        world.put(timer, Launch())
    elif kind == "surge":
        world.put(piece, Surging(builder.player, begun=moment.at_ms - builder.view.clock_ms <= phase_ms))


def _restore_trace(builder: WorldBuilder, seen: TraceView) -> None:
    world = builder.world
    idle = (each for each in builder.ice_that(seen.system, "traces") if not world.has(each, Tracing))
    is_moving = seen.earliest_ms is not None

    def mismatch(piece: Entity) -> tuple[bool, bool]:
        return world.has(piece, Fake), is_moving and world.get(piece, Condition).state != "running"

    piece = min(idle, key=mismatch, default=None)
    if piece is None or not all(name in builder.systems for name in seen.path):
        return
    path = tuple(builder.systems[name] for name in seen.path)
    world.put(piece, Tracing(builder.player, path, builder.view.clock_ms, seen.step, seen.hop))
    if seen.earliest_ms is not None:
        hop_ms = queries.trace_hop_ms(world, piece)
        in_ms = (seen.earliest_ms - builder.view.clock_ms) % hop_ms or hop_ms
        builder.turn.schedule("trace", piece, in_ms, speed_rank(queries.system_of(world, piece).phase_ms))


def _set_unseen_timers(builder: WorldBuilder) -> None:
    world, turn = builder.world, builder.turn
    for piece, gate in world.each(Gate):
        is_wall = queries.program_of(world, piece).gate == "wall" and not queries.is_stopped(world, piece)
        if is_wall and gate.area and not (turn.is_pending("lapse", piece) or turn.is_pending("launch", piece)):
            turn.schedule("lapse", piece, content.rules().codewall_ms // 2, DEADLINE)
    for system in builder.view.systems:
        if any(piece.state in ("dead", "silenced") or piece.corroding for piece in system.ice):
            damage.schedule_inspections(turn, builder.systems[system.name])
