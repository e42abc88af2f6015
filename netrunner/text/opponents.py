"""Other deckers in words: who they are, how they stand, and afterwards what they did."""

from collections.abc import Iterator
from typing import NamedTuple

from netrunner import content
from netrunner.protocol.opponents import STRANGER, OpponentView, Story, TripwireView
from netrunner.protocol.view import IceView, View
from netrunner.text.vocabulary import reword
from netrunner.text.words import counted, duration, listed, opponent_kind_label, program_label, speech, who_label, words


class Fact(NamedTuple):
    text: str
    tone: str = ""


def everyone(view: View) -> tuple[OpponentView, ...]:
    return *view.opponents, *view.last_seen, *view.drones


def role_of(view: View, other: OpponentView) -> str:
    """The broad sort of opponent, which chooses its map sign and its hint."""
    return "own-drone" if other in view.drones else words().roles[content.opponents().kinds[other.kind].mind]


def kind_text(other: OpponentView | Story) -> str:
    label, temper = opponent_kind_label(other.kind), temper_of(other)
    return f"{label} ({temper[0]})" if temper else label


def temper_of(other: OpponentView | Story) -> tuple[str, str] | None:
    """The label and summary of an opponent's temper, or of a rival's kit."""
    row = content.opponents().tempers.get(other.temper) or content.kits().get(other.temper)
    return (row.label, row.summary) if row else None


def can_harm(other: OpponentView | Story) -> bool:
    """Whether one of his sort may carry a black program."""
    book = content.opponents()
    row = book.tempers.get(other.temper) or content.kits().get(other.temper)
    names = *book.kinds[other.kind].programs, *(row.programs if row else ())
    return any(content.programs()[name].harms for name in names)


def place_text(system: str, area: str) -> str:
    return f"{system} {area}" if area else system


def age_text(view: View, other: OpponentView) -> str:
    """How long ago an opponent was seen; empty if he is in sight."""
    return f"{duration(view.clock_ms - other.seen_ms)} ago" if other in view.last_seen else ""


def whereabouts(view: View, other: OpponentView) -> str:
    if age := age_text(view, other):
        return f"last seen at {place_text(other.system, other.area)}, {age}"
    return "here with you" if other.close else f"at {place_text(other.system, other.area)}"


def doing_text(other: OpponentView) -> str:
    return "asleep" if other.asleep else reword(speech().doings.get(other.doing, ""))


def standing(view: View, other: OpponentView) -> list[Fact]:
    """How things stand between him and the player, the gravest first."""
    sight = Fact("sees you", "danger") if other.sees_you else Fact("has not seen you", "good")
    facts = (
        (other.close, sight),
        (other.held, Fact("held", "good")),
        (other.truce, Fact("truce", "good")),
        (other.hails and not other.truce, Fact("offers a truce", "good")),
        (other.grudge, Fact("is out to get you", "warn")),
        (other.cargo, Fact("carries a file", "prize")),
        (other.rooted, Fact("you have root", "good")),
        (view.riding == other.name, Fact("you ride him", "good")),
        (other.name in view.ridden_by, Fact("rides you", "warn")),
    )
    return [fact for applies, fact in facts if applies]


def intelligence(other: OpponentView) -> Iterator[str]:
    """What the player's own Monitor and Trace add."""
    if other.thinks_you_at:
        yield f"{program_label('monitor')}: thinks you are at {place_text(*other.thinks_you_at)}"
    if other.trace_hops is not None:
        yield f"Your {program_label('trace')} is {counted(other.trace_hops, 'hop')} from his home"


def figures(other: OpponentView) -> list[str]:
    body = [] if other.body is None else [f"Body {other.body}"]
    return [f"skill {other.skill}", f"a move in {duration(other.phase_ms)}", *body]


def arsenal(other: OpponentView) -> Iterator[str]:
    for mod in (content.mods()[name] for name in other.mods):
        yield f"Mod, yours if you beat him: {mod.label}. {reword(mod.text).rstrip('.')}"
    if other.up:
        yield f"Up: {', '.join(map(program_label, other.up))}"
    if others := [program_label(name) for name in other.programs if name not in other.up]:
        yield f"Has: {', '.join(others)}"


def description(view: View, other: OpponentView) -> str:
    """All that is known of him now, in sentences."""
    who = [f"{'Your ' if other in view.drones else ''}{who_label(other.name)}", kind_text(other), other.avatar]
    state = [whereabouts(view, other), doing_text(other), *(fact.text for fact in standing(view, other))]
    first = f"{listed(*who)}: {listed(*state, *figures(other), between='; ')}"
    return " ".join(f"{part}." for part in (first, *arsenal(other), *intelligence(other)))


def sentences(view: View, other: OpponentView) -> Iterator[str]:
    """What `description` says, in sentences that can change one at a time."""
    who = f"{'Your ' if other in view.drones else ''}{who_label(other.name)}"
    yield f"{listed(who, kind_text(other), other.avatar, *figures(other))}."
    where = f"last seen at {place_text(other.system, other.area)}" if other in view.last_seen else ""
    state = [where or whereabouts(view, other), doing_text(other), *(fact.text for fact in standing(view, other))]
    yield f"{who}: {listed(*state, between='; ')}."
    yield from (f"{who}. {part}." for part in (*arsenal(other), *intelligence(other)))


def explanation(view: View, other: OpponentView) -> str:
    kind, temper = content.opponents().kinds[other.kind], temper_of(other)
    row = content.programs().get(other.kind, kind)
    parts = description(view, other), f"{temper[0]}: {temper[1]}" if temper else "", f"{row.summary} {row.detail}"
    return listed(*parts, between="\n\n")


def runner_text(piece: IceView) -> str:
    """Empty for a system's own ice."""
    if piece.run_by is None:
        return ""
    return "yours" if piece.run_by == STRANGER else f"run by {who_label(piece.run_by)}"


def tripwire_text(wire: TripwireView) -> str:
    return f"{'Your' if wire.mine else 'Their'} tripwire in {words().areas[wire.area]}"


def rewired_text(view: View, owner: str) -> str:
    program = next((each.rewired for each in view.owners if each.name == owner), None)
    return f"{owner}'s ice is turned against {program_label(program)}" if program else ""


def riding_text(view: View) -> str:
    riders = [f"{who_label(name)} rides you" for name in view.ridden_by]
    return ", ".join([f"riding {who_label(view.riding)}", *riders] if view.riding else riders)


def who_came(stories: tuple[Story, ...]) -> list[Story]:
    return [story for story in stories if story.deeds]


def story_heading(story: Story) -> str:
    post = "with a job on" if content.opponents().kinds[story.kind].side == "intruder" else "of"
    return f"{who_label(story.name)}, {kind_text(story)} {post} {story.system}: {words().fates[story.fate]}"


def story_lines(story: Story) -> Iterator[tuple[int, str, str]]:
    """For each deed that is not a repeat: its time, what he did, and what he knew if that had changed."""
    told, known = set[tuple[str, ...]](), ""
    for deed in story.deeds:
        knew = words().knew[deed.knew].format(place=place_text(deed.knew_system, deed.knew_area))
        if (deed.why, deed.system, knew) not in told:
            told.add((deed.why, deed.system, knew))
            what = f"{place_text(deed.system, deed.area)}: {reword(speech().doings[deed.why])}"
            yield deed.at_ms, what, "" if knew == known else knew
            known = knew
