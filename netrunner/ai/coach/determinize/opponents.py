"""The opponents of a determinized world: those who are known of, and the keepers that the tier is sure to have."""

from collections import Counter

from netrunner import content
from netrunner.ai.coach.determinize.net import assume_ice
from netrunner.ai.coach.determinize.world import WorldBuilder
from netrunner.content.gear import Capability
from netrunner.core.ecs import ROOT, Entity
from netrunner.core.luck import Stream
from netrunner.netgen.plan import HOME, FilePlan, NetPlan, OpponentPlan, SystemPlan
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import FLOOR, View
from netrunner.rules import queries
from netrunner.rules.deck.components import Loadout
from netrunner.rules.files import storage
from netrunner.rules.files.components import Haul
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net.components import Contents, Line, Place, System
from netrunner.rules.opponents import arrivals, contacts, rivals
from netrunner.rules.opponents.components import Contract, Keeper, Persona, Standby
from netrunner.rules.turns import actions, tasks
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.offers import ActionContext

_BAIT = "bait?"


def add_to_plan(net: NetPlan, view: View, luck: Stream, *, is_generated: bool) -> None:
    book, row = content.opponents(), content.jobs()[view.job.kind]
    staff = [each for each in _known(view) if each.side == "staff" and each.kind not in content.programs()]
    for each in staff:
        is_the_targets = net.systems[each.system].owner == view.job.owner and book.kinds[each.kind].roams == "owner"
        post, skill = view.job.system if is_the_targets else each.system, each.skill - book.kinds[each.kind].skill_shift
        net.opponents.append(
            OpponentPlan(
                each.kind,
                each.name,
                post,
                temper=each.temper,
                skill=max(1, skill),
                phase_ms=each.phase_ms,
                mod=next(iter(each.mods), None),
            )
        )
    team = list(luck.pick(content.tiers()[net.tier].keepers)) if is_generated else []
    team = [row.ai, *(kind for kind in team if not book.kinds[kind].will)] if row.ai else team
    team = list((Counter(team) - Counter(each.kind for each in staff)).elements())
    named = [each.name for each in staff]
    due = [(each.who, each.system) for each in view.timeline if each.kind == "arrive" and each.who not in named]
    announced = [(beat.who, view.job.system) for beat in view.schedule if beat.who and beat.who not in named]
    due = list(dict.fromkeys((*due, *announced[: sum(not book.kinds[kind].resident for kind in team)])))
    for number, kind in enumerate(team):
        is_due = not book.kinds[kind].resident and bool(due) and due[0][1] == view.job.system
        name = due.pop(0)[0] if is_due else view.job.goals[-1].thing if kind == row.ai else f"{kind}-{number}?"
        _add_keeper(net, luck, kind, name, view.job.system)
    for name, system in due:
        kind = "sysop" if system == view.job.system and net.tier > 1 else "sysop-in-a-box"
        _add_keeper(net, luck, kind, name, system)
    _add_the_rival(net, view)
    for trace in view.traces:
        _require_ice(net.systems[trace.system], "traces")
    if view.snared:
        _require_ice(net.systems[view.at], "snares")


def _known(view: View) -> tuple[OpponentView, ...]:
    return *view.opponents, *view.last_seen


def _add_keeper(net: NetPlan, luck: Stream, kind: str, name: str, system: str) -> None:
    temper = luck.pick(list(content.opponents().tempers)) if kind == "sysop" else ""
    net.opponents.append(OpponentPlan(kind, name, system, temper=temper))


def _add_the_rival(net: NetPlan, view: View) -> None:
    """Adds the rival whom the job is about. Any other is left out, since he is usually harmless."""
    goal = next((goal for goal in view.job.goals if goal.kind in ("rob", "trace")), None)
    if goal is None:
        return
    seen = next((each for each in _known(view) if each.name == goal.thing), None)
    if goal.kind == "trace":
        net.target.files.append(FilePlan(_BAIT, _BAIT, net.target.areas[-1], "", 10_000, kind="data"))
    beside = view.line[1] if len(view.line) > 1 else next(name for name in net.systems if name != HOME)
    drop, file = beside if goal.system == view.job.system else goal.system, _BAIT if goal.kind == "trace" else None
    kit = seen.temper if seen else "ghost"
    net.opponents.append(OpponentPlan("rival", goal.thing, view.job.system, "", kit, "", file, beside, drop))


def _require_ice(system: SystemPlan, tag: Capability) -> None:
    """Whatever is holding or tracing the player must exist, found or not."""
    if not any(content.does(piece.program, tag) for piece in system.ice.values()):
        assume_ice(system, tag)


def place(builder: WorldBuilder) -> None:
    world, view = builder.world, builder.view
    seen = {each.name: each for each in _known(view)}
    due = [moment.who for moment in view.timeline if moment.kind in ("arrive", "jack-in")]
    for plan in builder.net.opponents:
        decker, kind = builder.deckers[plan.name], content.opponents().kinds[plan.kind]
        is_paged = view.alert(builder.net.systems[plan.system].owner) > 0 and plan.system not in view.line
        if plan.name in due:
            world.remove(decker, Place, Line)
        elif plan.beside:
            _place_rival(builder, decker, seen.get(plan.name))
        elif plan.name in seen or kind.resident or is_paged:
            _place_keeper(builder, decker, seen.get(plan.name), is_awake=kind.restless or is_paged)
    for each in (each for each in seen.values() if each.name in builder.deckers and each.name not in due):
        _restore_contact(builder, builder.deckers[each.name], each, in_sight=each in view.opponents)


def _place_keeper(builder: WorldBuilder, keeper: Entity, seen: OpponentView | None, *, is_awake: bool) -> None:
    world, post = builder.world, builder.world.get(keeper, Keeper)
    # He would see the player as he took his post, and raise the Alert a second time.
    away = world.get(builder.player, Place)
    world.put(builder.player, Place(builder.systems[HOME], FLOOR))
    arrivals.take_post(builder.turn, keeper)
    world.put(builder.player, away)
    if seen:
        _put_where_seen(builder, keeper, post.system, seen)
    if is_awake if seen is None else not seen.asleep:
        world.remove(keeper, Standby)
        _schedule_turn(builder, keeper)


def _place_rival(builder: WorldBuilder, rival: Entity, seen: OpponentView | None) -> None:
    world, contract, goal = builder.world, builder.world.get(rival, Contract), builder.view.job.goals[0]
    rivals.jack_in(builder.turn, Timer("jack-in", rival, 0, 0))
    builder.turn.cancel(rival, "turn")
    if seen:
        _put_where_seen(builder, rival, contract.home, seen)
    if goal.system != builder.view.job.system:
        file = rivals.wanted_by(world, rival)
        storage.take_out(world, file)
        world.update(rival, Haul, cargo=(file,))
        world.update(ROOT, Job, taken_by=rival if goal.kind == "rob" else None)
    _schedule_turn(builder, rival)


def _put_where_seen(builder: WorldBuilder, decker: Entity, start: Entity, seen: OpponentView) -> None:
    """Puts a decker where he was seen, at the end of the shortest line from where he began."""
    world, there = builder.world, builder.systems[seen.system]
    ways: dict[Entity, tuple[Entity, ...]] = {start: (start,)}
    for system in (frontier := [start]):
        for link in world.get(system, Contents).links:
            far = queries.other_end(world, link, system)
            if far not in ways and not dossiers.is_private(world, decker, link):
                ways[far] = (*ways[system], far)
                frontier.append(far)
    dossiers.chart_way(world, decker, start, there)
    for system in ways[there][1:-1] if world.has(decker, Contract) else ():
        dossiers.amend(world, decker, system, access="user", visited=True)
    world.put(decker, Place(there, seen.area or world.get(there, System).areas[0]), Line(ways[there]))
    world.update(decker, Loadout, up=seen.up)
    sight.look_around(builder.turn, decker)


def _schedule_turn(builder: WorldBuilder, decker: Entity) -> None:
    """He chooses again when the timeline says that his next move is due."""
    name, now_ms = builder.world.get(decker, Persona).name, builder.view.clock_ms
    moves = [moment for moment in builder.view.timeline if moment.who == name]
    tasks.give_turn(builder.turn, decker, moves[0].at_ms - now_ms if moves else 1)


def _restore_contact(builder: WorldBuilder, other: Entity, seen: OpponentView, *, in_sight: bool) -> None:
    """Restores what he and the player know of each other, and any attack or handover that he has begun."""
    world, player, view = builder.world, builder.player, builder.view
    terms = {"hails": seen.hails, "hailed": seen.truce, "grudge": seen.grudge, "rooted": seen.rooted}
    contacts.glimpse(world, player, other, in_sight=in_sight, close=seen.close, programs=seen.programs, **terms)
    if seen.sees_you:
        contacts.glimpse(world, other, player, in_sight=True, close=True)
    for moment in (each for each in view.timeline if each.who == seen.name and each.kind in ("attack", "handover")):
        verb, _, program = ("deliver" if moment.kind == "handover" else moment.name).partition(" ")
        offers = actions.offers_of(ActionContext(world, other), verb, program or None)
        if offer := next((each for each in offers if verb == "deliver" or each.subject == player), None):
            builder.resume(other, offer, view.clock_ms, moment.at_ms)
