"""What every target's cards hold while something is coming at the decker."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.options import Option
from netrunner.protocol.routes import can_dial_from
from netrunner.protocol.view import ALL, IceView, View
from netrunner.session import macros, news
from netrunner.session.errands import Choices
from netrunner.session.forecast import sequels
from netrunner.ui.tui.menus import deckers, forks, jobs
from netrunner.ui.tui.menus.counters import counters
from netrunner.ui.tui.menus.finishing import ways_to_finish
from netrunner.ui.tui.menus.items import (
    MenuItem,
    blow_of,
    deck_launches,
    guards_against,
    has_note,
    is_improvised,
    item_for,
    items_for,
    means_of,
)
from netrunner.ui.tui.menus.weighing import quicker
from netrunner.ui.tui.targets import Target, is_hostile


def urgent_items(choices: Choices, target: Target) -> Iterator[MenuItem]:
    """There may be more of them than cards, so each kind of answer comes before a second guard."""
    view, guards = choices.view, list(_guards(choices))
    is_surging = any(each.kind == "surge" and news.is_threat(view, each) for each in view.timeline)
    if is_surging and not view.snared:
        back_ms = forks.moving_ms(view, view.line[view.line.index(macros.safe_system(view)) :])
        yield MenuItem("Fall back", back_ms, macros.fall_back(view), remark="until out of reach")
    yield from guards[:1]
    yield from items_for(choices, _stops(choices))
    if view.job.done:
        yield from jobs.ways_out(choices)
    elif view.located or is_surging or news.is_last_chance(view):
        yield from items_for(choices, (each for each in choices.options if each.text == "jack out"))
    yield from _in_time(choices)[:2]
    if view.tasks and not choices.is_chaining:
        yield from (ways_to_finish(choices, item)[0] for item in jobs.for_the_job(choices) if item.awaited)
    yield from items_for(choices, _mods_that_help(choices, target))
    enemy = next((each for each in view.opponents if each.sees_you and is_hostile(each)), None)
    if enemy and target.kind != "decker":
        yield from deckers.best_strike(choices, enemy)
    is_sought = enemy or any(each.kind == "attack" for each in view.timeline)
    is_snaring = can_dial_from(view.area) and any(content.does(piece.program, "snares") for piece in _launching(view))
    if (is_sought or is_snaring) and not (is_surging or view.job.done):
        yield from deckers.way_out(choices)
    yield from guards[1:]
    yield from _as_admin(choices)
    if _has_an_armed_keeper(view) and not view.job.done:
        shields = (each for each in deck_launches(choices) if "blocks-sever" in means_of(each) and not each.blocked)
        yield from list(items_for(choices, (each for each in shields if not is_improvised(each))))[:1]


def _as_admin(choices: Choices) -> Iterator[MenuItem]:
    """The admin key is typed at the login, which is easily forgotten further in."""
    view = choices.view
    if view.here.access != "admin" and not view.job.done:
        for item in items_for(choices, (each for each in choices.options if has_note(each, "as-admin"))):
            yield evolve(item, label="Log in as admin", gifts=("opens every door",))


def _has_an_armed_keeper(view: View) -> bool:
    kinds = (
        content.opponents().kinds[each.kind] for each in view.opponents if each.system == view.at and is_hostile(each)
    )
    return any(content.does(program, "severs") for kind in kinds for program in kind.programs)


def _launching(view: View) -> dict[IceView, int]:
    """The known pieces here that are on their way or sure to follow, and when each lands."""
    threats = (each for each in view.timeline if each.system == view.at and news.is_threat(view, each))
    launched = {piece: each.at_ms for each in threats if (piece := news.launched_by(view, each))}
    following = (each for each in sequels(view) if each.system == view.at and not each.is_doubtful)
    return launched | {
        piece: each.at_ms for each in following if (piece := view.here.piece(each.target)) and not piece.spliced
    }


def _in_time(choices: Choices) -> list[MenuItem]:
    """Stopping a Trace that is on the line, and silencing or splicing a piece before it lands."""
    view, launching = choices.view, _launching(choices.view)
    due_ms = {piece.name: at_ms - view.clock_ms for piece, at_ms in launching.items()}
    quick = list[MenuItem]()
    for item in counters(choices, list(launching)):
        if item.option and item.option.about == "ice" and "corrodes" not in means_of(item.option):
            within_ms = due_ms[item.option.action.target or ""]
            quick += [item] if item.time_ms <= within_ms else quicker(choices, item, within_ms)
    is_traced = not view.located and any(each.system == view.at and each.likely_ms for each in view.traces)
    traces = [piece for piece in view.here.ice if is_traced and content.does(piece.program, "traces")]
    cuts = [item for item in counters(choices, traces) if item.option and "splices" not in means_of(item.option)]
    return [*cuts[:1], *quick, *cuts[1:]]


def _stops(choices: Choices) -> Iterator[Option]:
    view, open_to_him = choices.view, [each for each in choices.options if not each.blocked]
    yield from (each for each in choices.options if each.action.verb == "struggle")
    yield from (each for each in open_to_him if each.text == f"disable {ALL}" and _launching(view))
    yield from [each for each in choices.options if has_note(each, "ends-trace") and not view.located][:1]
    is_chased = any(trace.system == view.at and trace.step == trace.hop == 0 for trace in view.traces)
    if is_chased and not any(piece.toward for piece in view.dropped):
        yield from [each for each in open_to_him if each.action.verb == "jam" or _drops_a_wall(each)][-1:]


def _drops_a_wall(option: Option) -> bool:
    return "walls-off" in means_of(option) and option.action.target is None and option.action.pace == NORMAL_PACE


def _guards(choices: Choices) -> Iterator[MenuItem]:
    """One copy of each. A spare is better than an improvised one, if there is time to load it first."""
    view = choices.view
    is_watched = any(
        (each.kind in ("arrive", "patrol") and each.system == view.at) or (each.kind == "call" and each.danger)
        for each in view.timeline
    )
    is_watched = is_watched and not any(each.sees_you for each in view.opponents)
    blows = [(each.at_ms, blow) for each in view.timeline if (blow := blow_of(view, each))]
    following = (
        (each.at_ms, view.system(each.system).piece(each.target)) for each in sequels(view) if not each.is_doubtful
    )
    blows += [(at_ms, piece.program) for at_ms, piece in following if piece and not piece.spliced]
    due_ms = {name: at_ms for at_ms, blow in reversed(blows) for name in guards_against(blow)}
    copies: dict[str, list[MenuItem]] = {}
    for option in deck_launches(choices) if due_ms or is_watched else ():
        name = option.action.program or ""
        program = content.programs()[name]
        if (
            program.defensive
            and not option.blocked
            and (name in due_ms if program.targets else is_watched and not is_improvised(option))
        ):
            copies.setdefault(name, []).append(item_for(choices, option))
    for name, items in copies.items():
        yield next(
            (each for each in items if view.clock_ms + each.time_ms <= due_ms.get(name, view.job.window_ms)), items[-1]
        )


def _mods_that_help(choices: Choices, target: Target) -> Iterator[Option]:
    view, piece = choices.view, target.piece(choices.view.here) if target.system == choices.view.at else None
    is_threatened = any(news.is_threat(view, each) for each in view.timeline)
    here = [each.name for each in view.opponents if each.system == view.at]
    helps = {
        "opens-gate": piece is not None and piece.guards is not None and not piece.passed,
        "springs-splices": any(each.splice_victim in here for each in view.here.ice),
        "stalls-ice": bool(_launching(view)) or any(each.system == view.at for each in view.traces),
    }
    for option in (each for each in choices.options if each.action.verb == "use"):
        rules = (rule for rule in content.mods()[option.action.target or ""].rules if rule.on == "used")
        if helps.get(next(rules).does, is_threatened):
            yield option
