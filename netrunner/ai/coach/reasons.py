"""The coach's explanations: why it advises a move, and what was wrong with another. Each names what matters."""

from attrs import frozen

from netrunner import content
from netrunner.ai.bots.expert import opponents
from netrunner.ai.coach.consequences import Consequence
from netrunner.ai.coach.plans import is_hounded
from netrunner.ai.coach.position import Plan, Position
from netrunner.ai.planner import combat
from netrunner.ai.planner.context import DecisionContext, first, live_ice
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move, as_chain, chain_text
from netrunner.protocol.options import Option
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import UNKNOWN
from netrunner.text.draws import draw_text, is_on_offer, keeper_name
from netrunner.text.jobs import goal_text
from netrunner.text.words import action_label, fill, ice_label, listed, moment_text, percent, seconds, who_label, words

_LONG_ODDS = 0.35
_ANSWERED: dict[Capability, tuple[Capability, ...]] = {
    "blocks-sever": ("severs",),
    "dodges": ("snares",),
    "absorbs-harm": ("surges", "drains-body"),
    "cuts-own-line": ("stuns", "surges"),
}
"""The ice that each guard is for."""


@frozen
class Reasons:
    sentences: dict[str, str]
    consequences: dict[str, str]
    doctrines: dict[str, str]
    """By the name of instinct's function, and perhaps the verb."""
    steps: dict[str, str]
    """For any other move: by the program's tag or the verb, and its target's kind."""


reasons = content.table("text/coach", Reasons)


def for_move(position: Position, move: Move) -> str:
    ctx, action = position.ctx, as_chain(move)[0]
    instinct, doctrine = position.instinct
    intended, texts = ctx.blackboard.intended, reasons().doctrines
    if move == instinct and intended and action.verb in ("load", "close"):
        return _sentence("first", then=intended.text)
    is_a_precaution = content.does(action.program, "splices") or (action == WAIT and ctx.busy_with("run"))
    is_its_own = doctrine is opponents.hide or not (is_a_precaution or content.does(action.program, "hides"))
    name = doctrine.__name__ if doctrine and move == instinct and is_its_own else ""
    text = texts.get(f"{name}-{action.verb}") or texts.get(name)
    said = fill(text or _step_text(ctx, action), **_names(ctx, action))
    return said[0].upper() + said[1:] if said.split()[0] not in ctx.systems else said


def for_second_step(position: Position, move: Move) -> str:
    return f"{_sentence('second-step', move=chain_text(move))} {for_move(position, move)}"


def instead_of(usual: Move, points: int, worse: Consequence | None) -> str:
    how = _consequence(worse) if worse else ""
    return _sentence("instead-because" if how else "instead", usual=chain_text(usual), points=points, how=how)


def against(position: Position, played: Plan, worse: Consequence | None) -> tuple[str, str]:
    """The cause of a fault, and the sentences that tell of it."""
    option = position.ctx.option(as_chain(played[0])[0])
    is_idle = all(move == WAIT for move in played)
    is_long_odds = option is not None and option.odds is not None and option.odds < _LONG_ODDS
    is_one_idea = len({*played, WAIT}) <= 2
    said = [_risk(option, played.count(played[0]))] if option and (is_one_idea or is_long_odds) else []
    if is_idle and len(played) > 1:
        said = [_sentence("idle", time=seconds(len(played) * position.view.deck.phase_ms))]
    if worse:
        said.append(_sentence("led-to", how=_consequence(worse)))
    cause = worse.kind if worse else "odds" if is_long_odds else "time" if is_idle else ""
    return cause, listed(*said, between=" ")


def _sentence(name: str, **slots: object) -> str:
    return fill(reasons().sentences[name], **slots)


def _risk(option: Option, tries: int) -> str:
    threat, is_doubtful = option.threat, option.odds is not None and option.odds < 1
    wire = " → ".join(words().orders.get(step) or ice_label(step) for step in threat.steps) if threat else ""
    if threat and not threat.on_miss:
        return _sentence("fires", wire=wire)
    if not is_doubtful or not (wire or (option.odds or 0) < _LONG_ODDS):
        return ""
    odds = _sentence("odds-again" if tries > 1 else "odds", odds=percent(option.odds), tries=tries)
    return listed(odds, _sentence("miss-fires", wire=wire) if wire else "", between=" ")


def _consequence(worse: Consequence) -> str:
    who, ice = (who_label(worse.name), ice_label(worse.name)) if worse.name else ("a keeper", "ice")
    what = fill(reasons().consequences[worse.kind], who=who, ice=ice)
    return _sentence("how-often", what=what, times=worse.times, of=worse.playouts, otherwise=worse.times_otherwise)


def _step_text(ctx: DecisionContext, action: Action) -> str:
    option, steps = ctx.option(action), reasons().steps
    if action == WAIT or option is None:
        return steps["launched" if ctx.view.tasks else "wait"]
    piece = ctx.here.piece(action.target) if option.about == "ice" else None
    does = content.programs()[action.program].tags if action.program else (action.verb,)
    is_retreat = action.verb == "go" and action.target in ctx.view.line and is_hounded(ctx)
    sorts = (
        "key" if action.verb == "go" and ctx.blackboard.wanted_key else "",
        ("back-from-trace" if ctx.view.traces else "back-from-foe") if is_retreat else "",
        "draw" if action.verb == "go" and _is_a_fork(ctx, action.target) else "",
        "tailgating" if "hides" in does and not (ctx.inside or ctx.keepers) else "",
        *(f"{each}-{option.about}" for each in does),
        *does,
        "gate" if piece and piece.guards else "",
    )
    return next((steps[sort] for sort in sorts if sort in steps), steps["goal"])


def _is_a_fork(ctx: DecisionContext, name: str | None) -> bool:
    is_the_goal = any(goal.system == name for goal in ctx.job.goals)
    return bool(_draw_of(ctx, name)) and not (is_the_goal or ctx.systems[name or ""].visited)


def _draw_of(ctx: DecisionContext, name: str | None) -> str:
    system = ctx.systems.get(name or "")
    return draw_text(system) if system and is_on_offer(system) else ""


def _names(ctx: DecisionContext, action: Action) -> dict[str, str]:
    """What a reason may name. Where there is nobody and nothing to name, each has a general word."""
    view, goal, wanted_key = ctx.view, ctx.job.next_goal, ctx.blackboard.wanted_key
    person, piece = _person(ctx, action), _piece(ctx, action)
    who = who_label(person) if person else keeper_name(view) or "a keeper"
    coming = first(each for each in view.timeline if not each.who)
    return {
        "target": action.target or view.at,
        "program": action.program or "",
        "who": who,
        "ice": ice_label(piece) if piece else "the ice",
        "threat": ice_label(piece) if piece else who,
        "traced_from": view.traces[0].system if view.traces else ctx.job.system,
        "draw": _draw_of(ctx, action.target) or _draw_of(ctx, view.at) or "its draw",
        "gate": ice_label(ctx.login_gates[0].name) if ctx.login_gates else "the login",
        "task": action_label(view.tasks[0].action.text) if view.tasks else "",
        "next": moment_text(coming) if coming else "the next beat",
        "prize": ctx.job.prize_label,
        "kept_at": key.kept_at if (key := wanted_key[0] if wanted_key else ctx.required_key) else "",
        "goal": goal_text(goal, short=True) if goal else "get out",
    }


def _person(ctx: DecisionContext, action: Action) -> str | None:
    moments = (each.who for each in ctx.upcoming("attack", "patrol", "arrive") if each.who != UNKNOWN)
    near = (*combat.foes(ctx), *ctx.keepers, *(each for each in ctx.view.opponents if each.close))
    aimed_at = action.target if ctx.opponent(action.target or "") else None
    return first((aimed_at, *(each.name for each in combat.foes(ctx)), *moments, *(each.name for each in near)))


def _piece(ctx: DecisionContext, action: Action) -> str | None:
    """The piece that an action is aimed at, or else the one that it answers."""
    if ctx.here.piece(action.target):
        return action.target
    tags = [tag for guard, answered in _ANSWERED.items() if content.does(action.program, guard) for tag in answered]
    near = [ctx.here, *(ctx.systems[name] for name, _ in neighbours(ctx.view, ctx.view.at))]
    answered = [piece.name for system in near for tag in tags for piece in live_ice(system, tag)]
    landing = [each.name for each in ctx.upcoming("surge", "launch") if not tags or each.name in (*answered, UNKNOWN)]
    return first((*landing, *(() if combat.foes(ctx) else answered)))
