"""The opponents of an imagined world: those who are known of, and the keepers that the tier is sure to have."""

from collections import Counter

from netrunner import content
from netrunner.ai.coach.determinize import guessed
from netrunner.ai.coach.determinize.stage import Stage
from netrunner.core.ecs import ROOT, Entity
from netrunner.core.luck import Stream
from netrunner.netgen.plan import HOME, FilePlan, NetPlan, OpponentPlan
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
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.context import ActionContext

_BAIT = "bait?"


def cast(net: NetPlan, view: View, luck: Stream, *, is_generated: bool) -> None:
    book, row = content.opponents(), content.jobs()[view.job.kind]
    staff = [each for each in _known(view) if each.side == "staff" and each.kind not in content.programs()]
    for each in staff:
        is_the_targets = net.systems[each.system].owner == view.job.owner and book.kinds[each.kind].roams == "owner"
        post, skill = view.job.system if is_the_targets else each.system, each.skill - book.kinds[each.kind].skill_shift
        net.opponents.append(
            OpponentPlan(each.kind, each.name, post, temper=each.temper, skill=max(1, skill), phase_ms=each.phase_ms)
        )
    team = list(luck.pick(content.tiers()[net.tier].keepers)) if is_generated else []
    team = [row.ai, *(kind for kind in team if not book.kinds[kind].will)] if row.ai else team
    team = list((Counter(team) - Counter(each.kind for each in staff)).elements())
    named = [each.name for each in staff]
    due = [(each.who, each.system) for each in view.timeline if each.kind == "arrive" and each.who not in named]
    for number, kind in enumerate(team):
        is_due = not book.kinds[kind].resident and bool(due) and due[0][1] == view.job.system
        name = due.pop(0)[0] if is_due else view.job.goals[-1].thing if kind == row.ai else f"{kind}-{number}?"
        _add_keeper(net, luck, kind, name, view.job.system)
    for name, system in due:
        _add_keeper(
            net, luck, "sysop" if system == view.job.system and net.tier > 1 else "sysop-in-a-box", name, system
        )
    _cast_the_rival(net, view)
    _arm(net, view)


def _known(view: View) -> tuple[OpponentView, ...]:
    return *view.opponents, *view.last_seen


def _add_keeper(net: NetPlan, luck: Stream, kind: str, name: str, system: str) -> None:
    temper = luck.pick(list(content.opponents().tempers)) if kind == "sysop" else ""
    net.opponents.append(OpponentPlan(kind, name, system, temper=temper))


def _cast_the_rival(net: NetPlan, view: View) -> None:
    """Only one whom the job is about. Any other is left out, as more often harmless than not."""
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


def _arm(net: NetPlan, view: View) -> None:
    """Whatever is holding or tracing the player must exist, found or not."""
    at_work = [(trace.system, "trace") for trace in view.traces] + [(view.at, "snare")] * view.snared
    for system, program in at_work:
        if all(piece.program != program for piece in net.systems[system].ice.values()):
            guessed.unfound(net.systems[system], program)


def place(stage: Stage) -> None:
    world, view = stage.world, stage.view
    seen = {each.name: each for each in _known(view)}
    due = [moment.who for moment in view.timeline if moment.kind in ("arrive", "jack-in")]
    for plan in stage.net.opponents:
        decker, kind = stage.deckers[plan.name], content.opponents().kinds[plan.kind]
        is_paged = view.alert(stage.net.systems[plan.system].owner) > 0 and plan.system not in view.line
        if plan.name in due:
            world.remove(decker, Place, Line)
        elif plan.beside:
            _place_rival(stage, decker, seen.get(plan.name))
        elif plan.name in seen or kind.resident or is_paged:
            _place_keeper(stage, decker, seen.get(plan.name), is_awake=kind.restless or is_paged)
    for each in (each for each in seen.values() if each.name in stage.deckers and each.name not in due):
        _meet(stage, stage.deckers[each.name], each, in_sight=each in view.opponents)


def _place_keeper(stage: Stage, keeper: Entity, seen: OpponentView | None, *, is_awake: bool) -> None:
    world, post = stage.world, stage.world.get(keeper, Keeper)
    # He would see the player as he took his post, and raise the Alert a second time.
    away = world.get(stage.player, Place)
    world.put(stage.player, Place(stage.systems[HOME], FLOOR))
    arrivals.take_post(stage.turn, keeper)
    world.put(stage.player, away)
    if seen:
        _stand(stage, keeper, post.system, seen)
    if is_awake if seen is None else not seen.asleep:
        world.remove(keeper, Standby)
        _carry_on(stage, keeper)


def _place_rival(stage: Stage, rival: Entity, seen: OpponentView | None) -> None:
    world, contract, goal = stage.world, stage.world.get(rival, Contract), stage.view.job.goals[0]
    rivals.jack_in(stage.turn, Timer("jack-in", rival, 0, 0))
    stage.turn.cancel(rival, "turn")
    if seen:
        _stand(stage, rival, contract.home, seen)
    if goal.system != stage.view.job.system:
        file = rivals.wanted_by(world, rival)
        storage.take_out(world, file)
        world.update(rival, Haul, cargo=(file,))
        world.update(ROOT, Job, taken_by=rival if goal.kind == "rob" else None)
    _carry_on(stage, rival)


def _stand(stage: Stage, decker: Entity, start: Entity, seen: OpponentView) -> None:
    """At the end of the shortest line from where he began."""
    world, there = stage.world, stage.systems[seen.system]
    ways: dict[Entity, tuple[Entity, ...]] = {start: (start,)}
    for system in (frontier := [start]):
        for link in world.get(system, Contents).links:
            if (far := queries.other_end(world, link, system)) not in ways and not dossiers.is_private(
                world, decker, link
            ):
                ways[far] = (*ways[system], far)
                frontier.append(far)
    dossiers.chart_way(world, decker, start, there)
    for system in ways[there][1:-1] if world.has(decker, Contract) else ():
        dossiers.amend(world, decker, system, access="user", visited=True)
    world.put(decker, Place(there, seen.area or world.get(there, System).areas[0]), Line(ways[there]))
    world.update(decker, Loadout, up=seen.up)
    sight.look_around(stage.turn, decker)


def _carry_on(stage: Stage, decker: Entity) -> None:
    """He chooses again when his next move is due, though an attack or a handover is set going as it was."""
    name, now_ms = stage.world.get(decker, Persona).name, stage.view.clock_ms
    moves = [moment for moment in stage.view.timeline if moment.who == name]
    tasks.give_turn(stage.turn, decker, moves[0].at_ms - now_ms if moves else 1)


def _meet(stage: Stage, other: Entity, seen: OpponentView, *, in_sight: bool) -> None:
    world, player, now_ms = stage.world, stage.player, stage.view.clock_ms
    terms = {"hails": seen.hails, "hailed": seen.truce, "grudge": seen.grudge, "rooted": seen.rooted}
    contacts.glimpse(world, player, other, in_sight=in_sight, close=seen.close, programs=seen.programs, **terms)
    if seen.sees_you:
        contacts.glimpse(world, other, player, in_sight=True, close=True)
    for moment in (moment for moment in stage.view.timeline if moment.who == seen.name):
        verb, _, program = ("deliver" if moment.kind == "handover" else moment.name).partition(" ")
        offers = (
            actions.offers_of(ActionContext(world, other), verb, program or None)
            if moment.kind in ("attack", "handover")
            else ()
        )
        if offer := next((each for each in offers if verb == "deliver" or each.subject == player), None):
            task = Task(other, offer.action, world.get(other, Place).system, offer.subject, now_ms, offer.attempt)
            world.put(stage.turn.schedule("task", other, moment.at_ms - now_ms, actions.rank_of(world, other)), task)
