"""A system's draw and the briefing's threat, in words."""

from collections.abc import Iterator

from attrs import frozen

from netrunner import content
from netrunner.protocol.view import DrawKind, SystemView, View
from netrunner.text.vocabulary import reword
from netrunner.text.words import fill, gift_text, program_label, who_label, with_and, words

_BRIEF = 14


@frozen
class DrawWords:
    kinds: dict[DrawKind, str]
    gifts: dict[str, str]
    brief: dict[str, tuple[str, ...]]


draw_words = content.table("text/draws", DrawWords)


def draw_wordings(system: SystemView) -> Iterator[str]:
    """What its draw gives, from the fullest wording down to one word."""
    gifts = system.reward.gives if system.reward else ()
    if system.draw == "mod" and gifts:
        names = " or ".join(map(gift_text, gifts))
        yield from (f"mod: {names}", names)
        yield from [f"mod: 1 of {len(gifts)}"] if len(gifts) > 1 else []
    elif gifts:
        gift = gifts[0]
        yield gift_text(gift)
        yield from (fill(each, name=gift.name, amount=gift.amount) for each in draw_words().brief.get(gift.kind, ()))
    yield system.draw or ""


def draw_text(system: SystemView) -> str:
    return next(draw_wordings(system))


def brief_draw_text(system: SystemView) -> str:
    """The fullest wording that fits beside a thing on the board."""
    return next(each for each in draw_wordings(system) if len(each) <= _BRIEF)


def draw_purpose(system: SystemView) -> str:
    """What its draw is good for, in a sentence."""
    for gift in system.reward.gives if system.reward else ():
        if gift.kind == "program":
            return reword(content.programs()[gift.name].summary)
        if gift.kind in draw_words().gifts:
            return reword(draw_words().gifts[gift.kind])
    return reword(draw_words().kinds[system.draw]) if system.draw else ""


def mods_on_offer(system: SystemView) -> list[str]:
    gifts = system.reward.gives if system.reward and not system.reward.gone else ()
    return [gift.name for gift in gifts if gift.kind == "mod"]


def is_drawn(system: SystemView, name: str) -> bool:
    """Whether a file or a device is part of its system's draw."""
    return system.reward is not None and any(action.target == name for action in system.reward.actions)


def is_on_offer(system: SystemView) -> bool:
    return system.draw is not None and not (system.reward and system.reward.gone)


def answers_threat(system: SystemView) -> bool:
    return system.reward is not None and system.reward.answers_threat and not system.reward.gone


def holds_threat(view: View, system: SystemView) -> bool:
    """The threat stays where it is when the prize moves to a system on the way."""
    return view.job.threat is not None and system.name == view.job.system and system.draw is None


def threat_text(view: View) -> str:
    """The ice that the briefing warns of, what it does, and where to get an answer to it."""
    if (threat := view.job.threat) is None:
        return ""
    effect = reword(words().ice_effects.get(threat, "attacks you"))
    places = [system.name for system in view.systems if answers_threat(system)]
    answers = f" {with_and(places)} {'each hold' if len(places) > 1 else 'holds'} an answer." if places else ""
    return f"{program_label(threat)}, which {effect}.{answers}"


def keeper_name(view: View) -> str:
    """The target's keeper, if he is due or has been seen."""
    due = (beat.who for beat in view.schedule if beat.kind == "keeper")
    others = (each for each in (*view.opponents, *view.last_seen) if each.kind not in content.programs())
    seen = (each.name for each in others if (each.side, each.system) == ("staff", view.job.system))
    return next((who_label(name) for name in (*due, *seen) if name), "")
