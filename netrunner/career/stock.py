"""What is for sale before each job, and at what price."""

from collections.abc import Iterator

from netrunner import content
from netrunner.content.career import Act, book
from netrunner.core.luck import Stream
from netrunner.netgen.outfit import outfit
from netrunner.protocol.career import Life, Program, Source, Ware

_BASE_SKILL, _ROOT_OF_TWO_PERCENT, _ROUNDED_TO = 12, 141, 100
_PRERELEASE_WEEKS = 26
_NEEDED_FIRST = 21
"""The head of a kit's list, which holds what most runs use."""


def program_price(name: str, skill: int) -> int:
    """It doubles with each 2 points of skill."""
    rules = book().market
    doublings, half = divmod(max(0, skill - content.programs()[name].skill_shift - _BASE_SKILL), 2)
    price = (rules.programs[name] << doublings) * (_ROOT_OF_TWO_PERCENT if half else 100) // 100
    return price * (1 + (name in rules.attack)) // _ROUNDED_TO * _ROUNDED_TO


def wares(key: int, life: Life) -> tuple[Ware, ...]:
    act, stream = book().act_of(life.round), Stream(key, "career", "market", life.round)
    return *_hardware(stream, life, act), *_programs(stream, life, act)


def _hardware(stream: Stream, life: Life, act: Act) -> Iterator[Ware]:
    rules, gear, decks = book().market, life.gear, list(content.gear().decks)
    owned, prices = (gear.rig, gear.connection, *gear.spare), rules.prices
    if decks.index(gear.deck) < decks.index(act.deck):
        yield Ware(act.deck, "deck", act.deck, prices[act.deck])
    better = decks[decks.index(act.deck) + 1 :][:1]
    for deck in better if stream.below(3) == 0 else ():
        if deck != gear.deck:
            yield Ware(f"captured-{deck}", "captured", deck, prices[deck] * rules.captured_percent // 100)
    rigs = (each.rig for each in book().acts[: book().acts.index(act) + 1])
    for rig in [each for each in dict.fromkeys(rigs) if each not in owned][-2:]:
        yield Ware(rig, "rig", rig, prices[rig])
    lines = [each for each in content.gear().connections if each not in owned]
    for line in stream.shuffled(lines)[:2]:
        yield Ware(line, "connection", line, prices[line])
    card = stream.pick(list(content.gear().specialties))
    extras = [Ware(f"{card}-card", "card", card, prices["card"])] * (len(gear.cards) < rules.most_cards)
    extras += [Ware("core", "core", "core", prices["core"])] * (gear.cores < rules.most_cores)
    extras += [Ware("hardening", "hardening", "hardening", prices["hardening"])] * (not gear.hardened)
    yield from stream.shuffled(extras)[: 2 * (act is not book().acts[0])]


def _programs(stream: Stream, life: Life, act: Act) -> Iterator[Ware]:
    rules, rows, tier = book().market, content.programs(), max(map(max, act.boards))
    stock = outfit(life.kit, tier).loadout
    listed = [copy.program for copy in (*stock.slots, *stock.spares)]
    lacking = [name for name in listed if life.program(name) is None]
    usual = [name for name in lacking if name in listed[:_NEEDED_FIRST] or name in rules.attack[:1]]
    new = dict.fromkeys([*stream.shuffled(usual)[: rules.new_programs - 2], *stream.shuffled(lacking)])
    used = [each.name for each in life.programs[: content.gear().decks[life.gear.deck].slots]]
    for name in (*list(new)[: rules.new_programs], *stream.shuffled(used)[: act.better_programs]):
        skill = act.program_skill + rows[name].skill_shift + stream.below(2)
        skill = min(skill, rows[name].skill_cap or skill)
        is_stolen, is_early = stream.d6(3) <= rules.stolen_on, stream.d6(3) <= rules.prerelease_on
        source: Source = "stolen" if is_stolen else "prerelease" if is_early else "shop"
        percent = {"stolen": rules.stolen_percent, "prerelease": rules.prerelease_percent}.get(source, 100)
        copy = Program(name, skill, life.week + _PRERELEASE_WEEKS * (source == "prerelease"), source)
        if (own := life.program(name)) is None or own.skill < skill:
            yield Ware(name, "program", name, program_price(name, skill) * percent // 100, copy)
