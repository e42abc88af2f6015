"""The market: what is for sale before each job; buying, updating, testing and fitting; the fence and the haven.

None of it takes a week.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from netrunner import content
from netrunner.career import board
from netrunner.career.turn import CareerOffer, CareerTurn, Secret, offer, table_odds
from netrunner.content.career import Act, book
from netrunner.core.luck import Stream
from netrunner.netgen.outfit import outfit
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Life, Program, Source, Ware
from netrunner.rules.deck.arsenal import age_edge
from netrunner.text.career import months, program_text, say
from netrunner.text.gear import fitting_label, fitting_text
from netrunner.text.words import listed, program_label, signed

_BASE_SKILL, _ROOT_OF_TWO_PERCENT, _PRICE_STEP = 12, 141, 100
_UPDATE_PRICE_STEP = 10
_PRERELEASE_WEEKS = 26
_NEEDED_FIRST = 21
"""The length of the head of a kit's list, which holds the programs that most runs use."""


def program_price(name: str, skill: int) -> int:
    """A program's price doubles with each 2 points of skill."""
    rules = book().market
    doublings, half = divmod(max(0, skill - content.programs()[name].skill_shift - _BASE_SKILL), 2)
    price = (rules.programs[name] << doublings) * (_ROOT_OF_TWO_PERCENT if half else 100) // 100
    return price * (1 + (name in rules.attack)) // _PRICE_STEP * _PRICE_STEP


def wares(key: int, life: Life) -> tuple[Ware, ...]:
    act, stream = book().act_of(life.round), Stream(key, "career", "market", life.round)
    return *_hardware_for_sale(stream, life, act), *_programs_for_sale(stream, life, act)


def _hardware_for_sale(stream: Stream, life: Life, act: Act) -> Iterator[Ware]:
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
    extras = {
        Ware(f"{card}-card", "card", card, prices["card"]): len(gear.cards) < rules.most_cards,
        Ware("core", "core", "core", prices["core"]): gear.cores < rules.most_cores,
        Ware("hardening", "hardening", "hardening", prices["hardening"]): not gear.hardened,
    }
    shuffled = stream.shuffled([ware for ware, fits in extras.items() if fits])
    yield from shuffled[:2] if act is not book().acts[0] else ()


def _programs_for_sale(stream: Stream, life: Life, act: Act) -> Iterator[Ware]:
    rules, rows, tier = book().market, content.programs(), max(map(max, act.boards))
    stock = outfit(life.kit, tier).loadout
    stocked = [copy.program for copy in (*stock.slots, *stock.spares)]
    lacking = [name for name in stocked if life.program(name) is None]
    usual = [name for name in lacking if name in stocked[:_NEEDED_FIRST] or name in rules.attack[:1]]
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


def effective_skill(life: Life, program: Program) -> int:
    """A program's skill against new ice on the next job, if its label can be trusted."""
    row = content.programs()[program.name]
    skill = program.skill + (life.specialty, *life.gear.cards).count(row.category)
    return min(skill, row.skill_cap or skill) + age_edge(-months(board.run_week(life) - program.released))


def offers(life: Life) -> Iterator[CareerOffer]:
    for ware in life.market:
        action, effect = Action("buy", target=ware.name), partial(_buy, ware)
        yield offer(life, action, "market", "", effect, cost=ware.price, **_described(life, ware))
    yield from _updates(life)
    rules = book().market
    for name in (each.name for each in life.programs if each.source != "shop" and not each.tested):
        action, facts = Action("test", target=name), {"name": name}
        yield offer(life, action, "gear", "test", partial(_reveal_flaws, name), cost=rules.test_cost, facts=facts)
    for name in life.gear.spare:
        facts = {"name": fitting_label(name), "text": fitting_text(name)}
        yield offer(life, Action("fit", target=name), "gear", "fit", partial(_fit, name), facts=facts)
    if life.goods:
        yield offer(life, Action("fence"), "gear", "fence", _fence, facts={"goods": life.goods, "cash": _fenced(life)})
    way = "close" if life.haven else "open"
    yield offer(life, Action(way, target="haven"), "gear", f"haven-{way}", _haven, facts={"rent": rules.haven_rent})


def _described(life: Life, ware: Ware) -> dict[str, Any]:
    """The words for a ware's offer, which compare it with what it would replace."""
    rules, gear, decks = book().market, life.gear, content.gear().decks
    if ware.program:
        return _program_described(life, ware.program)
    if ware.sort in ("deck", "captured"):
        new, old, is_captured = decks[ware.item], decks[gear.deck], ware.sort == "captured"
        return {
            "label": f"{new.label}, captured" if is_captured else f"{new.label} deck",
            "effect_text": say("effects", "deck", new=new, old=old),
            "gist": f"{'' if is_captured else 'speed '}{old.speed_index} → {new.speed_index}",
            "risk": say("risks", "captured", rolls=signed(rules.captured_rolls)) if is_captured else "",
        }
    if ware.sort in ("rig", "connection"):
        own = getattr(gear, ware.sort)
        label, own_label = fitting_label(ware.item), fitting_label(own)
        text = f"{label}: {_figures(ware.item)}\n{own_label} (yours): {_figures(own)}"
        return {"label": f"{label} {ware.sort}", "effect_text": text, "gist": f"v {own_label}"}
    names = [program_label(each.name) for each in life.programs if content.programs()[each.name].category == ware.item]
    text = say("effects", ware.sort, name=ware.item.capitalize(), names=", ".join(names), edge=rules.hardening)
    gist = {"card": f"+1 to {len(names)}", "core": f"{gear.cores} → {gear.cores + 1}"}.get(ware.sort, "")
    return {"label": ware.name.replace("-", " ").capitalize(), "effect_text": text, "gist": gist}


def _figures(fitting: str) -> str:
    gear = content.gear()
    if rig := gear.rigs.get(fitting):
        extras = ["improvises" if rig.improvises else "", "slow to unplug" if rig.unplug_dice else ""]
        return listed(say("effects", "rig", rig=rig, rolls=signed(rig.rolls)), *extras)
    line = gear.connections[fitting]
    hops = f"a Trace needs {line.trace_hops} more hops" if line.trace_hops else ""
    dish = f"{line.lag_percent}% lag, calls an uplink where there is one" if line.dish else ""
    return listed(say("effects", "connection", line=line, rolls=signed(line.rolls)), hops, dish)


def _program_described(life: Life, program: Program) -> dict[str, Any]:
    row, own, new = content.programs()[program.name], life.program(program.name), effective_skill(life, program)
    yours = f", and yours {effective_skill(life, own)}" if own else ""
    flaw_odds = table_odds(book().market.flaw_on)
    is_too_complex = row.complexity > content.gear().decks[life.gear.deck].complexity
    return {
        "label": program_text(program),
        "effect_text": say("effects", "program", summary=row.summary, worth=new, yours=yours),
        "gist": f"{effective_skill(life, own)} → {new}" if own else f"new: {new}",
        "risk": "" if program.source == "shop" else say("risks", program.source, odds=flaw_odds),
        "blocked": say("reasons", "complexity", complexity=row.complexity) if is_too_complex else "",
    }


def _buy(ware: Ware, turn: CareerTurn) -> None:
    gear = turn.life.gear
    turn.tell("bought", label=_described(turn.life, ware)["label"])
    turn.change(market=tuple(each for each in turn.life.market if each != ware))
    if ware.program:
        _acquire(turn, ware.program)
    elif ware.sort in ("deck", "captured"):
        turn.change_gear(deck=ware.item, captured=ware.sort == "captured")
    elif ware.sort in ("rig", "connection"):
        _fit(ware.item, turn)
    elif ware.sort == "card":
        turn.change_gear(cards=(*gear.cards, ware.item))
    elif ware.sort == "core":
        turn.change_gear(cores=gear.cores + 1)
    else:
        turn.change_gear(hardened=True)


def _acquire(turn: CareerTurn, program: Program) -> None:
    """Adds a program, perhaps with a hidden flaw. Having an older copy reveals the flaws of a stolen one."""
    had_one = turn.life.program(program.name) is not None
    turn.reveal(program.name)
    keep_program(turn, program)
    purpose = turn.life.round, program.name
    if program.source != "shop" and turn.happens(book().market.flaw_on, "flaw", *purpose):
        is_bug = turn.happens(10, "bug", *purpose)
        turn.hide(Secret("false-date" if program.source == "stolen" else "bug" if is_bug else "tracer", program.name))
    if had_one and program.source == "stolen":
        _reveal_flaws(program.name, turn)


def keep_program(turn: CareerTurn, program: Program) -> None:
    """Adds a program, replacing any other copy."""
    held = {each.name: each for each in turn.life.programs} | {program.name: program}
    turn.change(programs=tuple(held.values()))


def _reveal_flaws(name: str, turn: CareerTurn) -> None:
    flaws, own = [each.kind for each in turn.reveal(name)], turn.life.program(name)
    assert own is not None
    released = own.released - book().market.false_date_weeks * ("false-date" in flaws)
    keep_program(turn, evolve(own, released=released, tested=True))
    turn.tell(flaws[0] if flaws else "sound", "bad" if "false-date" in flaws else "good", name=name)


def _updates(life: Life) -> Iterator[CareerOffer]:
    def update(target: str, wording: str, programs: list[Program], **facts: object) -> CareerOffer:
        prices = (program_price(each.name, each.skill) * book().market.update_percent // 100 for each in programs)
        action, cost = Action("update", target=target), sum(price - price % _UPDATE_PRICE_STEP for price in prices)
        return offer(life, action, "gear", wording, partial(_update, programs), cost=cost, facts=facts)

    before = {each: effective_skill(life, each) for each in life.programs}
    after = {each: effective_skill(life, evolve(each, released=life.week)) for each in life.programs}
    stale = [each for each in life.programs if after[each] > before[each]]
    if len(stale) > 1:
        names = ", ".join(program_label(each.name) for each in stale)
        yield update("all", "update-all", stale, count=len(stale), names=names)
    for each in stale:
        yield update(each.name, "update", [each], before=before[each], after=after[each], name=each.name)


def _update(programs: Sequence[Program], turn: CareerTurn) -> None:
    for each in programs:
        turn.reveal(each.name)
        keep_program(turn, Program(each.name, each.skill, turn.life.week))
    turn.tell("updated", names=", ".join(program_label(each.name) for each in programs))


def _fit(name: str, turn: CareerTurn) -> None:
    gear, part = turn.life.gear, "rig" if name in content.gear().rigs else "connection"
    turn.change_gear(**{part: name}, spare=(*(each for each in gear.spare if each != name), getattr(gear, part)))
    turn.tell("fitted", name=fitting_label(name))


def _fenced(life: Life) -> int:
    return life.goods * (100 - content.rules().fence_cut_percent) // 100


def _fence(turn: CareerTurn) -> None:
    cash = _fenced(turn.life)
    turn.change(goods=0, money=turn.life.money + cash)
    turn.tell("fenced", "good", cash=cash)


def _haven(turn: CareerTurn) -> None:
    turn.change(haven=not turn.life.haven)
    turn.tell("haven-open" if turn.life.haven else "haven-close")
