"""The numbered options: every action within reach, with the chores that it needs folded in."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from netrunner import content
from netrunner.ai.run import Run
from netrunner.protocol.actions import Note
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.session import macros
from netrunner.session.errands import Choices, Errand
from netrunner.session.macros import Macro
from netrunner.text.draws import draw_text, is_on_offer
from netrunner.text.odds import odds_of
from netrunner.text.options import chores_text, option_details
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, gift_text, listed

_SEEN = {True: "you have seen this roll succeed", False: "you have seen this roll miss", None: ""}


class Listed(NamedTuple):
    description: str
    macro: Macro
    steps: tuple[Option, ...] = ()


def options_of(
    run: Run, seen_result: Callable[[Sequence[Option]], bool | None] = lambda _steps: None
) -> dict[str, Listed]:
    """Each under the text that stands for it."""
    view, choices = run.view, Choices(run)
    found = {
        text: _listed(view, errand, seen_result((*errand.first, errand.option))) for text, errand in _errands(choices)
    }
    if view.job.done and view.line[1:] and macros.is_hunted(view, view.at) and not view.snared:
        found["get clear"] = Listed("falls back until nobody is hunting there, and jacks out.", macros.get_out())
    return found


def _errands(choices: Choices) -> Iterator[tuple[str, Errand]]:
    """Where a program is both a spare and improvised, the spare is listed, and the other can still be typed."""
    texts = set[str]()
    for option in (each for each in choices.options if each.about != "slot"):
        # A switch that a team waits for has to be timed, so it is never thrown at the end of a walk.
        is_timed = option.action.verb == "switch" and any(
            goal.thing == option.action.target for goal in choices.view.job.goals
        )
        errand = None if is_timed and option.blocked else choices.errand(option)
        if errand and option.text not in texts:
            texts.add(option.text)
            gift = _gift_of(choices.view, option)
            yield option.text, evolve(errand, loads=gift.name) if gift and gift.kind == "program" else errand
        if option.action.verb == "go" and option.about == "system" and (unseen := choices.unseen(option)):
            yield f"{option.text} unseen", unseen


def _gift_of(view: View, option: Option) -> Note | None:
    reward = view.here.reward
    return dict(zip(reward.actions, reward.gives, strict=True)).get(option.action) if reward else None


def _listed(view: View, errand: Errand, seen: bool | None) -> Listed:
    steps, option, gift = (*errand.first, errand.option), errand.option, _gift_of(view, errand.option)
    odds, gain = odds_of(view, steps), ""
    if gift:
        gain = reword(content.mods()[gift.name].text.rstrip(".")) if gift.kind == "mod" else gift_text(gift)
    elif option.action.verb == "go" and option.about == "system":
        gain = draw_text(system) if is_on_offer(system := view.system(option.action.target or "")) else ""
    chance = odds.text.replace("–", " to ") if odds else "" if option.working else "sure"
    parts = duration(errand.time_ms), chance, _SEEN[seen], gain, chores_text(errand.first), *option_details(option)
    return Listed(f"{listed(*parts, between='; ')}.".replace(" → ", ", then "), errand.macro, steps)
