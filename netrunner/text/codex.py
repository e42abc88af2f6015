"""The codex: articles on the rules, and an entry for each row of the tables that the rules use."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from attrs import frozen

from netrunner import content
from netrunner.content.gear import Program
from netrunner.content.mods import Mod
from netrunner.content.numbers import LockKind
from netrunner.protocol.view import IceView, SystemView, View
from netrunner.text import systems as described
from netrunner.text.draws import draw_words
from netrunner.text.gear import fitting_label, fitting_text
from netrunner.text.glossary import glossary
from netrunner.text.opponents import runner_text
from netrunner.text.vocabulary import REAL_NAMES, using_vocabulary
from netrunner.text.words import alert_label, counted, duration, fill, listed, signed, words

_NOISES = {"log": "A log entry", "chain": "Each action of a chain past your cores", "alarm": "An Alarm"}


@frozen
class Entry:
    title: str
    section: str
    text: str


@frozen
class _Articles:
    dice: dict[str, str]
    rules: dict[str, str]


_articles = content.table("text/codex", _Articles)


def dice_summary(model: str) -> str:
    return _articles().dice[model]


@cache
def entries() -> tuple[Entry, ...]:
    with using_vocabulary(REAL_NAMES):
        return tuple(_entries())


def sign_entries(glyphs: Mapping[str, str]) -> list[Entry]:
    """The glossary's signs, as they look with these glyphs."""
    signs = [*((glyphs[name], line) for name, line in glossary().glyphs.items()), *glossary().signs.items()]
    return [Entry(f"{sign} {name}", "Glossary of signs", meaning) for sign, (name, meaning) in signs]


def search(query: str, other_names: Mapping[str, str] | None = None, signs: Sequence[Entry] = ()) -> list[Entry]:
    """The entries that contain every word. Matches in the title, or in a module's name for it, come first."""

    def holds_all(*texts: str) -> bool:
        return all(term in " ".join(texts).casefold() for term in query.casefold().split())

    titles = {each: f"{each.title} {(other_names or {}).get(each.title, '')}" for each in (*entries(), *signs)}
    found = [each for each, title in titles.items() if holds_all(title, each.section, each.text)]
    return sorted(found, key=lambda each: not holds_all(titles[each]))


def _entries() -> Iterator[Entry]:
    for title, text in _articles().rules.items():
        yield Entry(title, "Rule", fill(text, rules=content.rules(), fights=content.fights(), **_tables()))
    for program in content.programs().values():
        yield Entry(program.label, "Program" if program.side == "decker" else "Ice", _program_text(program))
    yield from (Entry(mod.label, "Mod", _mod_text(name, mod)) for name, mod in content.mods().items())
    for pattern in content.pattern_book().patterns.values():
        answers = "\n".join(f"• {answer}" for answer in pattern.answers)
        yield Entry(pattern.label, "Pattern", f"{pattern.summary}\n\n{answers}")
    for kind in content.system_tables().kinds.values():
        facts = [f"Security: {' or '.join(dict.fromkeys(kind.security))}.", f"It appears from tier {kind.tier}."]
        yield Entry(kind.label, "System", f"{kind.summary}\n\n{' '.join(facts)}")
    yield from _opponent_entries()
    yield from _job_entries()
    for device in content.devices().values():
        yield Entry(device.label, "Device", device.summary)
    for kit in content.kits().values():
        facts = [
            f"the mod {content.mods()[kit.mod].label}",
            f"specialty {kit.specialty.capitalize()}",
            *(f"a {card.capitalize()} card" for card in kit.cards),
        ]
        facts += [f"{kit.cores} cores"] if kit.cores > 1 else []
        facts += [f"Speed Index {kit.speed_index:+}"] if kit.speed_index else []
        facts += [f"{content.programs()[name].label} {signed(amount)}" for name, amount in kit.edges.items()]
        yield Entry(kit.label, "Kit", f"{kit.summary}\n\nIt has {', '.join(facts)}.")
    gear = content.gear()
    for name in (*gear.rigs, *gear.connections, *gear.specialties):
        yield Entry(fitting_label(name), "Gear", fitting_text(name))
    yield from (Entry(word, "Glossary", meaning) for word, meaning in glossary().words.items())


def _opponent_entries() -> Iterator[Entry]:
    """A decker's own drones are left out, since they have entries as programs."""
    book, rows = content.opponents(), content.programs()

    def carrying(programs: tuple[str, ...], verb: str) -> str:
        names = ", ".join(rows[name].label for name in programs)
        return f"\n\n{verb}, as far as the tier has them: {names}." if programs else ""

    for name, kind in book.kinds.items():
        if kind.mind and name not in rows:
            yield Entry(kind.label, "Opponent", f"{kind.summary}\n\n{kind.detail}{carrying(kind.programs, 'Programs')}")
    for temper in book.tempers.values():
        text = f"A sysop's temper. {temper.summary}{carrying(temper.programs, 'Added programs')}"
        yield Entry(temper.label, "Temper", text)


def _job_entries() -> Iterator[Entry]:
    for handicap in content.handicaps().values():
        yield Entry(handicap.label, "Handicap", handicap.summary)
    for job in content.jobs().values():
        other = "somebody" if job.rival else "an AI" if job.ai else "another system"
        brief = job.brief.format(owner="the owner", other=other, system="its home system")
        brief = re.sub(r"(?:^|(?<=\. ))\w", lambda start: start[0].upper(), brief)
        yield Entry(job.label, "Job", f"Done when: {job.done_when}.\n\n{brief}\n\nIt is rolled from tier {job.tier}.")
    for twist in content.job_book().twists.values():
        yield Entry(twist.label, "Twist", twist.summary)


def _tables() -> dict[str, str]:
    """What the articles quote from the assets."""
    rules = content.rules()
    grades = (
        f"{row.label.capitalize()}: {'a guest' if row.guests else 'a user'}"
        + (f" who cracks it at {signed(row.crack)}, or an admin" if row.crack is not None else "")
        + ("; it shows only after a search" if row.unlisted else "")
        for row in rules.grades.values()
    )
    locks = map(_lock_text, rules.locks.values())
    dice = (f"{name}: {text}" for name, text in _articles().dice.items())
    noise = (f"{label}: {duration(rules.noise_ms[kind])}" for kind, label in _NOISES.items())
    lists = {"dice": dice, "grades": grades, "locks": locks, "noise": noise, "draws": draw_words().kinds.values()}
    return {name: "\n".join(lines) for name, lines in lists.items()}


def _mod_text(name: str, mod: Mod) -> str:
    kit = next((each for each in content.kits().values() if each.mod == name), None)
    source = f"The {kit.label} kit starts with it." if kit else f"It is found from tier {mod.tier}."
    kind = "A prerelease mod" if mod.prerelease else "A mod"
    return f"{mod.text}\n\n{kind} of the {mod.family.capitalize()} family. {source}"


def _lock_text(lock: LockKind) -> str:
    ways = {"Webster": lock.guessable, "a tap or Monitor": lock.overheard, "a counterfeit": lock.counterfeit}
    limit = "unless complex" if lock.counterfeit and "complex" not in lock.counterfeit else ""
    return f"{lock.label[0].upper()}{lock.label[1:]}: {listed(*filter(ways.get, ways), limit)}"


def _program_text(program: Program) -> str:
    facts = [f"Takes {counted(program.phases, 'Phase')}"] if program.effect else []
    if program.side == "decker":
        facts.append(f"holds {program.complexity} Memory {'until closed' if program.up else 'while it runs'}")
    facts += [f"is a {program.category.capitalize()} program"] if program.category else []
    defaults = " or ".join(f"{skill.capitalize()} {signed(shift)}" for skill, shift in program.defaults.items())
    facts += [f"is improvised at {defaults}"] if defaults else []
    facts.append(f"{'appears' if facts else 'It appears'} from tier {program.tier}")
    return f"{program.summary}\n\n{program.detail}" + f"\n\n{'; '.join(facts)}."


def piece_facts(piece: IceView) -> str:
    """What sets this piece apart from others of its kind."""
    facts = [f"It guards {words().areas.get(piece.guards, piece.guards)}."] if piece.guards else []
    if state := described.piece_state(piece):
        facts.append(f"It is {state}.")
    if runner := runner_text(piece):
        facts.append(f"It is {runner}, and no part of the system.")
    if piece.integral:
        facts.append("It is integral: destroy it or switch it off, and the file is erased.")
    return " ".join(facts)


def system_details(view: View, system: SystemView) -> str:
    """Its figures, all of its known wires, and the keys that it keeps or needs."""
    facts = [
        *described.system_facts(system),
        *described.build_facts(system),
        *described.machine_facts(system),
        counted(system.lines, "line") if system.lines and system.security != "public" else "",
        "" if system.listed else "unlisted",
        f"your access: {system.access}",
    ]
    lines = [
        f"It is {listed(*facts, between='; ')}. Its owner is {alert_label(view.alert(system.owner))}.",
    ]
    for piece in system.ice:
        wires = "".join(f" {described.wire_sentence(wire)}" for wire in piece.wires)
        lines.append(f"• {described.piece_title(piece)}, at {words().areas[piece.area]}.{wires}")
    lines += [f"• {described.key_text(key)}" for key in view.keys if system.name in (key.system, key.kept_at)]
    return "\n".join(lines)
