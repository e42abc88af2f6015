"""An opponent's face, in the module's style, with his name and his intent beside it."""

from collections.abc import Sequence
from typing import cast

from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import View
from netrunner.text import opponents
from netrunner.text.narration import NarratedEvent
from netrunner.text.themes import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, PortraitRole
from netrunner.text.vocabulary import reword
from netrunner.text.words import opponent_kind_label, speech, who_label
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.panes.mods import mod_title
from netrunner.ui.tui.rows import Block, Span, beside, filled, padded, wrapped
from netrunner.ui.tui.stage.people import colours_of

_EYE = "o"
_EYES = {"shut": "─", "open": "•", "staring": "◉"}


def face(view: View, other: OpponentView) -> list[str]:
    role = cast(PortraitRole, opponents.role_of(view, other).removeprefix("own-"))
    eye = _EYES["shut" if other.asleep or other.held else "staring" if other.sees_you else "open"]
    return [padded(row.replace(_EYE, eye), PORTRAIT_WIDTH) for row in appearance().module.portraits[role]]


def draw_portrait(view: View, other: OpponentView, width: int) -> Block:
    ink, room = colours_of(view, other)[1], width - PORTRAIT_WIDTH - 2
    temper, standing = opponents.temper_of(other), opponents.standing(view, other)
    texts = [
        (who_label(other.name), "bright"),
        (f"{opponent_kind_label(other.kind)} {other.skill}", ""),
        (temper[0] if temper else "", ""),
        *((mod_title(name), "mod") for name in other.mods),
        standing[0] if standing else ("", ""),
    ]
    facts = [row for text, tone in texts if text for row in wrapped(text, room, tone)]
    height = max(PORTRAIT_HEIGHT, len(facts))
    picture = filled([(Span(row, f"{ink} plain"),) for row in face(view, other)], PORTRAIT_WIDTH + 2, height)
    return beside(picture, filled(facts, room, height))


def saying(other: OpponentView, history: Sequence[NarratedEvent]) -> str:
    """His last words; or, if he has had none, what he looks like."""
    said = (told.facts for told in reversed(history) if told.kind == "says" and told.facts.get("who") == other.name)
    lines = (speech().voices.get(str(facts.get("voice")), {}).get(str(facts.get("why"))) for facts in said)
    if line := next(filter(None, lines), None):
        return f'"{reword(line)}"'
    return f"Looks like {other.avatar}." if other.avatar else ""
