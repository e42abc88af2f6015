"""Buying, updating, testing and fitting; the fence and the haven. None of it takes a week."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from netrunner import content
from netrunner.career import board, stock
from netrunner.career.turn import Move, Secret, Turn, offer, table_odds
from netrunner.content.career import book
from netrunner.core.dice import Throw
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Life, Program, Ware
from netrunner.rules.deck.arsenal import age_edge
from netrunner.text.career import months, program_text, say
from netrunner.text.gear import fitting_label, fitting_text
from netrunner.text.words import program_label, signed

_NOTHING_SAID, _ROUNDED_TO = "", 10


def worth(life: Life, program: Program) -> int:
    """Against new ice on the next job, as far as its label can be trusted."""
    row = content.programs()[program.name]
    skill = program.skill + (life.specialty, *life.gear.cards).count(row.category)
    return min(skill, row.skill_cap or skill) + age_edge(-months(board.run_week(life) - program.released))


def moves(life: Life) -> Iterator[Move]:
    for ware in life.market:
        action, effect = Action("buy", target=ware.name), partial(_buy, ware)
        yield offer(life, action, "market", _NOTHING_SAID, effect, cost=ware.price, **_described(life, ware))
    yield from _updates(life)
    rules = book().market
    for name in (each.name for each in life.programs if each.source != "shop" and not each.tested):
        action, facts = Action("test", target=name), {"name": name}
        yield offer(life, action, "gear", "test", partial(_test, name), cost=rules.test_cost, facts=facts)
    for name in life.gear.spare:
        facts = {"name": fitting_label(name), "text": fitting_text(name)}
        yield offer(life, Action("fit", target=name), "gear", "fit", partial(_fit, name), facts=facts)
    if life.goods:
        yield offer(life, Action("fence"), "gear", "fence", _fence, facts={"goods": life.goods, "cash": _fenced(life)})
    way = "close" if life.haven else "open"
    yield offer(life, Action(way, target="haven"), "gear", f"haven-{way}", _haven, facts={"rent": rules.haven_rent})


def _described(life: Life, ware: Ware) -> dict[str, Any]:
    """Each says what it would replace."""
    rules, gear, decks = book().market, life.gear, content.gear().decks
    if ware.program:
        return _program_described(life, ware.program)
    if ware.sort in ("deck", "captured"):
        new, old, is_captured = decks[ware.item], decks[gear.deck], ware.sort == "captured"
        return {
            "label": f"{new.label}, captured" if is_captured else f"{new.label} deck",
            "effect_text": say("effects", "deck", new=new, old=old),
            "gist": "speed " * (not is_captured) + f"{old.speed_index} → {new.speed_index}",
            "risk": say("risks", "captured", rolls=signed(rules.captured_rolls)) * is_captured,
        }
    if ware.sort in ("rig", "connection"):
        own = getattr(gear, ware.sort)
        text = "\n".join(
            f"{fitting_label(name)}{' (yours)' * (name == own)}: {_figures(name)}" for name in (ware.item, own)
        )
        return {
            "label": f"{fitting_label(ware.item)} {ware.sort}",
            "effect_text": text,
            "gist": f"v {fitting_label(own)}",
        }
    names = [program_label(each.name) for each in life.programs if content.programs()[each.name].category == ware.item]
    text = say("effects", ware.sort, name=ware.item.capitalize(), names=", ".join(names), edge=rules.hardening)
    gist = {"card": f"+1 to {len(names)}", "core": f"{gear.cores} → {gear.cores + 1}"}.get(ware.sort, "")
    return {"label": ware.name.replace("-", " ").capitalize(), "effect_text": text, "gist": gist}


def _figures(fitting: str) -> str:
    gear = content.gear()
    if rig := gear.rigs.get(fitting):
        extras = ["improvises"] * rig.improvises + ["slow to unplug"] * bool(rig.unplug_dice)
        return ", ".join([say("effects", "rig", rig=rig, rolls=signed(rig.rolls)), *extras])
    line = gear.connections[fitting]
    extras = [f"a Trace needs {line.trace_hops} more hops"] * bool(line.trace_hops)
    extras += [f"{line.lag_percent}% lag, calls an uplink where there is one"] * line.dish
    return ", ".join([say("effects", "connection", line=line, rolls=signed(line.rolls)), *extras])


def _program_described(life: Life, program: Program) -> dict[str, Any]:
    row, own, new = content.programs()[program.name], life.program(program.name), worth(life, program)
    yours = f", and yours {worth(life, own)}" if own else ""
    is_too_complex = row.complexity > content.gear().decks[life.gear.deck].complexity
    return {
        "label": program_text(program),
        "effect_text": say("effects", "program", summary=row.summary, worth=new, yours=yours),
        "gist": f"{worth(life, own)} → {new}" if own else f"new: {new}",
        "risk": say("risks", program.source, odds=table_odds(book().market.flaw_on))
        if program.source != "shop"
        else "",
        "blocked": say("reasons", "complexity", complexity=row.complexity) * is_too_complex,
    }


def _buy(ware: Ware, turn: Turn, throw: Throw) -> None:
    gear = turn.life.gear
    turn.tell("bought", label=_described(turn.life, ware)["label"])
    turn.change(market=tuple(each for each in turn.life.market if each != ware))
    if ware.program:
        _acquire(turn, ware.program)
    elif ware.sort in ("deck", "captured"):
        turn.refit(deck=ware.item, captured=ware.sort == "captured")
    elif ware.sort in ("rig", "connection"):
        _fit(ware.item, turn, throw)
    else:
        changes: dict[str, dict[str, Any]] = {
            "card": {"cards": (*gear.cards, ware.item)},
            "core": {"cores": gear.cores + 1},
            "hardening": {"hardened": True},
        }
        turn.refit(**changes[ware.sort])


def _acquire(turn: Turn, program: Program) -> None:
    """A second copy shows up a false date, in the new one as in the old."""
    had_one = turn.life.program(program.name) is not None
    turn.uncover(program.name)
    keep(turn, program)
    purpose = turn.life.round, program.name
    if program.source != "shop" and turn.befalls(book().market.flaw_on, "flaw", *purpose):
        is_bug = turn.befalls(10, "bug", *purpose)
        turn.hide(Secret("false-date" if program.source == "stolen" else "bug" if is_bug else "tracer", program.name))
    if had_one and program.source == "stolen":
        _expose(turn, program.name)


def keep(turn: Turn, program: Program) -> None:
    """In the place of any other copy."""
    held = {each.name: each for each in turn.life.programs} | {program.name: program}
    turn.change(programs=tuple(held.values()))


def _test(name: str, turn: Turn, _throw: Throw) -> None:
    _expose(turn, name)


def _expose(turn: Turn, name: str) -> None:
    flaws, own = [each.kind for each in turn.uncover(name)], turn.life.program(name)
    assert own is not None
    released = own.released - book().market.false_date_weeks * ("false-date" in flaws)
    keep(turn, evolve(own, released=released, tested=True))
    turn.tell(flaws[0] if flaws else "sound", "bad" if "false-date" in flaws else "good", name=name)


def _updates(life: Life) -> Iterator[Move]:
    def price(program: Program) -> int:
        return (
            stock.program_price(program.name, program.skill)
            * book().market.update_percent
            // 100
            // _ROUNDED_TO
            * _ROUNDED_TO
        )

    gains = {each: (worth(life, each), worth(life, evolve(each, released=life.week))) for each in life.programs}
    stale = [each for each, (before, after) in gains.items() if after > before]
    if len(stale) > 1:
        facts: dict[str, Any] = {"count": len(stale), "names": ", ".join(program_label(each.name) for each in stale)}
        action, cost = Action("update", target="all"), sum(map(price, stale))
        yield offer(life, action, "gear", "update-all", partial(_update, stale), cost=cost, facts=facts)
    for each in stale:
        action, facts = Action("update", target=each.name), dict(zip(("before", "after"), gains[each], strict=True))
        yield offer(
            life,
            action,
            "gear",
            "update",
            partial(_update, [each]),
            cost=price(each),
            facts=facts | {"name": each.name},
        )


def _update(programs: Sequence[Program], turn: Turn, _throw: Throw) -> None:
    for each in programs:
        turn.uncover(each.name)
        keep(turn, Program(each.name, each.skill, turn.life.week))
    turn.tell("updated", names=", ".join(program_label(each.name) for each in programs))


def _fit(name: str, turn: Turn, _throw: Throw) -> None:
    gear, part = turn.life.gear, "rig" if name in content.gear().rigs else "connection"
    turn.refit(**{part: name}, spare=(*(each for each in gear.spare if each != name), getattr(gear, part)))
    turn.tell("fitted", name=fitting_label(name))


def _fenced(life: Life) -> int:
    return life.goods * (100 - content.rules().fence_cut_percent) // 100


def _fence(turn: Turn, _throw: Throw) -> None:
    cash = _fenced(turn.life)
    turn.change(goods=0, money=turn.life.money + cash)
    turn.tell("fenced", "good", cash=cash)


def _haven(turn: Turn, _throw: Throw) -> None:
    turn.change(haven=not turn.life.haven)
    turn.tell("haven-open" if turn.life.haven else "haven-close")
