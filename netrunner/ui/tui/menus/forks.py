"""The choice at a system that lets you route: take its draw, or go on, and by which way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, can_dial_from, neighbours, routes_onward
from netrunner.protocol.view import SystemView, View
from netrunner.session import macros
from netrunner.session.errands import Choices, Errand
from netrunner.session.game import Game
from netrunner.session.macros import Journey
from netrunner.text.draws import draw_wordings
from netrunner.text.vocabulary import reword
from netrunner.text.words import fill, gift_text, ice_label, listed, note_text, program_label, words
from netrunner.ui.tui.menus.items import MenuItem, errand_item, has_note, item_for, means_of, wait_for, walk_to
from netrunner.ui.tui.menus.things import ways_past
from netrunner.ui.tui.targets import bound_for, keeps_key

_LIKELIEST_WAYS = 3
"""The others are on the map, and in the list."""
_MOST_JOURNEYS = 60


def draw_here(choices: Choices) -> Iterator[MenuItem]:
    """A card for each thing that the draw offers; or, while it is out of reach, for the way to it."""
    here = choices.view.here
    if (reward := here.reward) is None or reward.gone or here.access == "denied":
        return
    doors = reward.area, *(action.target or "" for action in reward.actions)
    gate = next((gate for door in doors for gate in barring(here, door)), None)
    options = [choices.find(action.text) for action in reward.actions]
    gifts = (f"for {' or '.join(map(gift_text, reward.gives))}",)
    if gate:
        yield from (evolve(item, gifts=gifts) for item in past(choices, gate.name))
    elif not any(options) and reward.area != choices.view.area:
        yield evolve(walk_to(choices, reward.area), gifts=gifts)
    else:
        for option, gift in zip(options, reward.gives, strict=True):
            yield from _taking(choices, option, gift) if option else ()


def _taking(choices: Choices, option: Option, gift: Note) -> Iterator[MenuItem]:
    view = choices.view
    label = fill(words().takings[view.here.draw or "cash"], name=gift.name)
    gifts = _wordings(view.here, gift)
    if option.blocked and option.blocked.kind == "sockets-full":
        # The kit's own mod comes first in the deck, and is the last to be given up.
        for place, held in enumerate((*view.deck.mods[1:], *view.deck.mods[:1])):
            if errand := choices.errand(option, Action("eject", target=held)):
                yield evolve(errand_item(errand), label=label, gifts=gifts, variant=held, rare=place > 0)
    elif gift.kind == "program" and (errand := choices.errand(option)):
        item, load_ms = errand_item(evolve(errand, loads=gift.name)), view.deck.phase_ms
        yield evolve(item, label=label, gifts=gifts, time_ms=item.time_ms + load_ms, after_ms=load_ms)
    else:
        item = item_for(choices, option)
        yield evolve(item, label=label, gifts=gifts, remark=_with_it(view, gift)) if item.option else item


def _with_it(view: View, gift: Note) -> str:
    carried = [slot.program for slot in view.deck.programs if slot.carried]
    name = content.brought_by(gift.name, carried) if gift.kind == "mod" else None
    return f"brings {program_label(name)}" if name else ""


def _wordings(system: SystemView, gift: Note) -> tuple[str, ...]:
    if gift.kind == "mod":
        mod = content.mods()[gift.name]
        return reword(mod.text), reword(listed(*dict.fromkeys(rule.brief for rule in mod.rules)))
    if gift.kind == "program":
        return (
            listed(
                f"skill {gift.amount}", reword(content.programs()[gift.name].brief or words().gains.get(gift.name, ""))
            ),
        )
    return tuple(draw_wordings(system))[:-1]


def is_harmless(option: Option) -> bool:
    """It fires nothing but what is spliced."""
    return option.threat is None or not option.threat.danger


def after_an_answer(choices: Choices, answer: MenuItem, draw: MenuItem) -> MenuItem | None:
    """One card for both, where a Splice or a Silence that risks no ice leaves the draw safe to take."""
    first, take = answer.option, draw.option and choices.find(draw.option.text)
    is_prompt = first is not None and not first.firings and not means_of(first).isdisjoint(("splices", "silences"))
    if not (first and take and is_prompt and take.about in ("file", "device")) or has_note(first, "lifts-splice"):
        return None
    errand = choices.errand(take, first.action)
    if errand is None or not is_harmless(errand.option):
        return None
    return evolve(errand_item(errand), label=f"{answer.label}, take", gifts=draw.gifts, variant=first.text)


def then_going_on(draw: MenuItem, ways: Sequence[MenuItem]) -> MenuItem:
    """A draw that fires nothing leads straight on, where the one way on holds no warning."""
    usual = [each for each in ways if not each.rare]
    way = usual[0] if len(usual) == 1 and usual[0].macro and not usual[0].warning else None
    go = way.option if way else None
    option, macro = draw.option, draw.macro
    is_plain = option is not None and option.about != "ice" and option.action.verb != "go" and is_harmless(option)
    if (
        way is None
        or go is None
        or go.action.verb != "go"
        or macros.step_warning(go)
        or not is_plain
        or not isinstance(macro, Journey)
    ):
        return draw

    def see_through(game: Game) -> Iterator[str]:
        yield from macro.then(game) if macro.then else ()
        yield from macros.travel(go.action.target or "")(game)
        yield from Errand((), go, login=next(iter(way.last), None)).see_through(game)

    return evolve(
        draw,
        label=f"{draw.label}, go on",
        macro=evolve(macro, then=see_through),
        last=way.last,
        time_ms=draw.time_ms + go.time_ms + way.after_ms,
        after_ms=draw.after_ms + go.time_ms + way.after_ms,
        remark=listed(draw.remark, f"then on to {go.action.target}"),
    )


def past(choices: Choices, gate: str) -> list[MenuItem]:
    """The first way past a gate that bars something else, or the wait for it to go."""
    view, piece = choices.view, choices.view.here.piece(gate)
    if dying := [each for each in view.timeline if (each.kind, each.system, each.name) == ("corrode", view.at, gate)]:
        return [wait_for(view, dying[0])]
    ways = (item for item in ways_past(choices, piece) if item.macro and not item.rare) if piece else iter(())
    return [item.naming(ice_label(gate)) for item in ways][:1]


def ways_on(choices: Choices) -> Iterator[MenuItem]:
    view = choices.view
    calls = [each for each in choices.options if (each.action.verb, each.about) == ("go", "system")]
    if not routes_onward(view.here):
        yield from (call(choices, each) for each in calls if each.action.target == view.line[-2])
        return
    wanted = bound_for(view)
    band = next((each.band for each in view.systems if each.name == wanted), None)
    is_ahead = view.here.lane is not None and (band is None or band > view.here.band)
    if (
        wanted != view.at
        and not is_ahead
        and all(each.action.target != wanted for each in calls)
        and macros.way_to(view, wanted)
    ):
        yield travel(choices, view.system(wanted))
    yield from _way_back_in(choices, view.system(wanted)) if is_ahead and band is not None else ()
    calls = [each for each in calls if not (each.blocked and each.blocked.kind == "dish")]
    onward = [each for each in calls if each.action.target == wanted or each.action.target not in view.line]
    calls = onward or [each for each in calls if each.action.target in view.line[-2:]]
    for place, option in enumerate(sorted(calls, key=lambda option: _call_rank(view, option))):
        system = view.system(option.action.target or "")
        is_astray = (
            system.lane is not None and system.name != wanted and not (is_ahead and system.band >= view.here.band)
        )
        ways = past(choices, option.blocked.name) if option.blocked and option.blocked.kind == "barred" else []
        items = [evolve(each, gifts=(f"to go on to {system.name}",)) for each in ways] or [call(choices, option)]
        yield evolve(items[0], rare=is_astray or place >= _LIKELIEST_WAYS)
    dials = [each for each in choices.options if each.action.verb == "dial"]
    for option in sorted(dials, key=lambda option: _dial_rank(view, option)):
        is_rare = option.about == "system" and all(_dial_rank(view, option)[:2]) and len(view.line) > 1
        yield evolve(item_for(choices, option), rare=is_rare)


def _way_back_in(choices: Choices, wanted: SystemView) -> list[MenuItem]:
    """After being thrown out: to the furthest system already reached that is not past the one wanted."""
    view = choices.view
    reached = (each for each in view.systems if each.visited and (each.band < wanted.band or each is wanted))
    furthest = max(reached, key=lambda each: each.band, default=view.here)
    return [item] if furthest.band > view.here.band + 1 and (item := travel(choices, furthest)).macro else []


def approaches(choices: Choices, system: SystemView) -> Iterator[MenuItem]:
    """The other ways to come at a neighbour: in disguise, or after a look."""
    if (option := choices.find(f"go {system.name}")) and (errand := choices.unseen(option)):
        yield evolve(errand_item(errand), label=f"Go unseen to {system.name}", variant="unseen")
    for option in choices.options:
        if (
            content.does(option.action.program, "scans")
            and (option.about, option.action.target) == ("system", system.name)
            and option.action.verb == "run"
        ):
            yield evolve(item_for(choices, option).naming(system.name), rare=system.scouted or system.visited)


def call(choices: Choices, option: Option) -> MenuItem:
    item, system = item_for(choices, option), choices.view.system(option.action.target or "")
    if not (system.scouted or system.visited):
        return evolve(item, warning="not scouted")
    if (errand := choices.errand(option)) and (errand := choices.logging_in(errand)):
        return evolve(errand_item(errand), label=f"Get into {system.name}", variant="in")
    is_up = any(slot.state == "up" and content.does(slot.program, "disguises") for slot in choices.view.deck.programs)
    is_useless = is_up and not system.profiled and has_note(option, "watched")
    return evolve(item, warning=reword("Disguise needs a profile for it")) if is_useless else item


def _call_rank(view: View, call: Option) -> tuple[int, ...]:
    """In a net of bands, the job's systems and then the map's order. In any other, the likeliest to lead to the job."""
    system, goal = view.system(call.action.target or ""), view.job.next_goal
    is_wanted = system.name == bound_for(view)
    is_unopened_step = not routes_onward(system) and any(each.system == system.name for each in view.job.goals)
    if system.lane is not None:
        return not is_wanted, not is_unopened_step, -system.band, system.lane
    cities, city = list(dict.fromkeys(each.city for each in view.systems)), goal.city if goal else view.job.city
    reasons = (
        is_wanted,
        is_unopened_step,
        keeps_key(view, system.name),
        system.owner == view.job.owner,
        not content.system_tables().kinds[system.kind].dead_end,
        # Cities lie in a row, so one that is not on the map is beyond the last that is.
        system.city == (city if city in cities else cities[-1]),
        not system.visited,
    )
    return tuple(not reason for reason in reasons)


def _dial_rank(view: View, dial: Option) -> tuple[bool, ...]:
    name = dial.action.target or ""
    return all(goal.system != name for goal in view.job.goals), not keeps_key(view, name), dial.about == "system"


def moving_ms(view: View, systems: tuple[str, ...]) -> int:
    """The time to go along a row of systems, from where the decker stands."""
    crossed = [set(pair) for pair in pairwise(systems)]
    phases = sum(link.hops + link.delay for link in view.links if {link.source, link.to} in crossed)
    return (phases + (not can_dial_from(view.area))) * view.deck.phase_ms


def journeys(choices: Choices) -> list[MenuItem]:
    """To each known system that is not next door. Only a scenario has too many to list."""
    view = choices.view
    near = {view.at, *(name for name, _ in neighbours(view, view.at))}
    far = [system for system in view.systems if system.name not in near][:_MOST_JOURNEYS]
    return [item for system in far if (item := travel(choices, system)).macro]


def travel(choices: Choices, system: SystemView) -> MenuItem:
    view = choices.view
    label, way = f"Travel to {system.name}", macros.way_to(view, system.name)
    if way is None:
        return MenuItem(label, 0, None, remark="no known way")
    steps = way[1]
    time_ms, first = moving_ms(view, (view.at, *steps)), choices.find(f"go {steps[0]}")
    if first and first.blocked and first.blocked.kind != "elsewhere":
        return MenuItem(label, time_ms, None, remark=note_text(first.blocked))
    stop = next((step for step in steps[:-1] if not routes_onward(view.system(step))), None)
    remark = f"as far as the login of {stop}" if stop else f"via {', '.join(steps[:-1])}"
    warning = macros.step_warning(first) if first else ""
    return MenuItem(label, time_ms, macros.travel(system.name), remark=remark, warning=warning, journey=system.name)
