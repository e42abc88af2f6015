"""The short wordings, opponents' speech, the names of things, and the formats that wordings use."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import Formatter, ascii_uppercase
from typing import Any

from attrs import frozen

from netrunner import content
from netrunner.core.text import printable
from netrunner.protocol.actions import Note, RefusedError
from netrunner.protocol.view import ALL, UNKNOWN, KeyView, Moment
from netrunner.text.vocabulary import current_vocabulary, reword


@frozen
class Words:
    grave: tuple[str, ...]
    alerts: dict[str, str]
    areas: dict[str, str]
    keys: dict[str, str]
    orders: dict[str, str]
    triggers: dict[str, str]
    wire_captions: dict[str, str]
    ice_effects: dict[str, str]
    gains: dict[str, str]
    goals: dict[str, tuple[str, str]]
    footholds: dict[str, str]
    roles: dict[str, str]
    fates: dict[str, str]
    knew: dict[str, str]
    synonyms: dict[str, tuple[str, ...]]
    verbs: dict[str, str]
    moments: dict[str, str]
    notes: dict[str, str]
    gifts: dict[str, str]
    chores: dict[str, str]
    takings: dict[str, str]
    alert_causes: dict[str, str]
    beats: dict[str, str]
    brief_notes: dict[str, str]
    reasons: dict[str, str]


@frozen
class Speech:
    doings: dict[str, str]
    """What an opponent is doing, in plain words, for each rule of its mind."""
    voices: dict[str, dict[str, str]]


words = content.table("text/words", Words)
speech = content.table("text/speech", Speech)


def listed(*parts: str | None, between: str = ", ") -> str:
    """Joins the parts that are not empty."""
    return between.join(filter(None, parts))


def duration(ms: int) -> str:
    if current_vocabulary().is_for_the_board:
        return seconds(ms)
    return f"{ms} ms" if ms < 1000 else f"{ms / 1000:.1f} s".replace(".0 ", " ")


def seconds(ms: int) -> str:
    """A duration in the one unit that the screen uses, so that any two compare at a glance."""
    return f"{ms / 1000:.{2 if ms < 1000 else 1}f}".rstrip("0").rstrip(".") + " s"


def clock(ms: int) -> str:
    return f"{ms / 1000:.3f}"


def percent(odds: float | None) -> str:
    if odds is None:
        return "?"
    if odds in (0, 1):
        return "sure" if odds else "0%"
    return f"{min(99, max(1, round(100 * odds)))}%"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}{'es' if noun == 'miss' else 's'}"


def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number if number < 20 else number % 10, 'th') }"


def with_and(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def program_label(name: str) -> str:
    label = content.programs()[name].label
    return current_vocabulary().names.get(label, label)


def system_kind_label(kind: str) -> str:
    return current_vocabulary().systems.get(kind) or content.system_tables().kinds[kind].label


def opponent_kind_label(kind: str) -> str:
    label = content.opponents().kinds[kind].label
    return current_vocabulary().names.get(label, label)


def ice_label(name: str) -> str:
    """`alarm-2` is Alarm-2. A name that is not ice is returned as it is."""
    program, _, number = name.rpartition("-")
    if name in content.programs():
        return program_label(name)
    if number.isdecimal() and program in content.programs():
        is_lettered = current_vocabulary().is_for_the_board and 1 <= int(number) <= len(ascii_uppercase)
        return program_label(program) + (f" {ascii_uppercase[int(number) - 1]}" if is_lettered else f"-{number}")
    return {UNKNOWN: "unknown ice", ALL: "all ice"}.get(name, name)


def who_label(name: str) -> str:
    """`voss-sentry` is Voss's Sentry."""
    owner, _, drone = name.rpartition("-")
    if drone in content.programs():
        return f"{who_label(owner)}'s {program_label(drone)}" if owner else program_label(drone)
    return "Somebody" if name == UNKNOWN else " ".join(part.capitalize() for part in name.split("-"))


def action_label(text: str) -> str:
    """An action under way, in a word or two."""
    verb, *rest = text.split()
    if verb == "run":
        return program_label(rest[0])
    return text if verb in ("go", "jack") else "search" if verb == "sift" else verb


def alert_label(level: int) -> str:
    return words().alerts[str(level)]


def key_label(key: KeyView) -> str:
    return words().keys[key.kind].format(door=key.door)


FORMATS: dict[str, Callable[[Any], str]] = {
    "ms": duration,
    "ice": ice_label,
    "program": program_label,
    "action": action_label,
    "who": who_label,
    "area": lambda name: words().areas[name],
    "mod": lambda name: content.mods()[name].label,
    "order": lambda name: words().orders[name],
    "beat": lambda name: words().beats[name],
    "grade": lambda name: content.rules().grades[name].label,
    "lock": lambda name: content.rules().locks[name].label,
    **{noun: partial(counted, noun=noun) for noun in ("piece", "line", "hop", "turn")},
}


class _Wording(Formatter):
    """Reads a format such as `:ice` or `:ms` as the kind of thing that the value names."""

    def parse(self, format_string: str) -> Iterator[tuple[str, str | None, str | None, str | None]]:
        return ((reword(text), *slot) for text, *slot in super().parse(format_string))  # type: ignore[misc]

    def format_field(self, value: Any, format_spec: str) -> str:
        return FORMATS[format_spec](value) if format_spec in FORMATS else format(value, format_spec)


fill = _Wording().format


def note_text(note: Note) -> str:
    if note.kind in ("mod", "miss-mod"):
        mod = content.mods()[note.name]
        return reword(f"{'on a miss, ' if note.kind == 'miss-mod' else ''}{mod.label}: {mod.rules[note.amount].brief}")
    template = words().notes.get(note.kind) or words().reasons[note.kind]
    return fill(template, name=note.name, amount=note.amount)


def gift_text(gift: Note) -> str:
    """What a draw gives, in a few words."""
    return fill(words().gifts.get(gift.kind) or words().notes[gift.kind], name=gift.name, amount=gift.amount)


def moment_text(moment: Moment) -> str:
    return fill(words().moments[moment.kind], name=moment.name, who=moment.who)


def refusal_text(refusal: RefusedError) -> str:
    reason = printable(note_text(refusal.reason))
    return f"{reason[0].upper()}{reason[1:]}."


def suggestion(refusal: RefusedError) -> str:
    meant = words().synonyms.get(refusal.reason.name) if refusal.reason.kind == "no-verb" else None
    candidates = meant or refusal.candidates[:4]
    return f"Try: {', '.join(candidates)}." if candidates else ""
