"""The shape of a career: its start, each round's opening, the dilemmas and the endings."""

from collections.abc import Iterator
from functools import partial

from netrunner import content
from netrunner.career import board, stock
from netrunner.career.cast import cast_of
from netrunner.career.turn import Move, Turn, offer
from netrunner.content.career import DilemmaSide, book
from netrunner.core.dice import Throw
from netrunner.netgen.outfit import outfit
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Gear, Life, Program
from netrunner.protocol.events import CAUGHT
from netrunner.text.career import texts
from netrunner.text.gear import fitting_text


def first_life(key: int, dice: str) -> Life:
    rules, kit = content.rules(), next(iter(content.kits()))
    skills = {"hacking": content.tiers()[1].hacking, "programming": rules.programming, "wits": rules.wits}
    handle, specialty = cast_of(key).handles[0], content.kits()[kit].specialty
    return Life("start", dice, handle, kit, specialty, rules.body, skills | {"talk": book().talk}, money=book().money)


def _setting(part: str, value: str, turn: Turn, _throw: Throw) -> None:
    turn.change(**{part: value})


def naming(life: Life, handle: str) -> Move:
    effect = partial(_setting, "handle", handle)
    return offer(life, Action("handle", target=handle), "start", "handle", effect, facts={"name": handle})


def start_moves(key: int, life: Life) -> Iterator[Move]:
    yield offer(life, Action("begin"), "start", "begin", _begin)
    yield from (naming(life, handle) for handle in cast_of(key).handles)
    parts = {
        "kit": {name: (kit.label, kit.summary) for name, kit in content.kits().items()},
        "specialty": {name: (label, fitting_text(name)) for name, label in content.gear().specialties.items()},
    }
    for part, values in parts.items():
        for name, (label, text) in values.items():
            effect = partial(_setting, part, name)
            yield offer(life, Action(part, target=name), "start", "", effect, label=label, effect_text=text)


def _begin(turn: Turn, _throw: Throw) -> None:
    kit, gear = content.kits()[turn.life.kit], outfit(turn.life.kit, 1)
    copies = (*gear.loadout.slots, *gear.loadout.spares)
    turn.change(
        gear=Gear(gear.deck.model, gear.deck.rig, cards=kit.cards, cores=kit.cores, speed_index=kit.speed_index),
        programs=tuple(Program(copy.program, copy.skill) for copy in copies),
    )
    open_round(turn)


def open_round(turn: Turn) -> None:
    life, act = turn.life, book().act_of(turn.life.round)
    if life.round == 0 or act is not book().act_of(life.round - 1):
        turn.narrate(cast_of(turn.key).words(life, "story", f"act-{book().acts.index(act) + 1}"))
    turn.change(stage="board", board=board.postings(turn.key, life), market=stock.wares(turn.key, life))


def _dilemma(life: Life) -> str | None:
    """The one that follows the job just done, if any does."""
    act = book().act_of(life.round - 1)
    done = sum(each is act for each, _ in book().rounds[: life.round])
    return act.dilemma if done == act.dilemma_after else None


def _forced_ending(life: Life) -> str | None:
    result = life.past[-1].result
    if result in CAUGHT:
        return result
    if life.failures >= book().most_failures:
        return "burned"
    return "too-late" if life.round == len(book().rounds) and result != "won" else None


def has_another_job(life: Life) -> bool:
    return _forced_ending(life) is None and life.round < len(book().rounds)


def go_on(turn: Turn) -> None:
    """After a job."""
    life = turn.life
    if ending := _forced_ending(life):
        end(turn, ending)
    elif dilemma := _dilemma(life):
        turn.change(stage="choice", market=())
        turn.narrate(cast_of(turn.key).words(life, "story", dilemma))
    else:
        open_round(turn)


def choices(key: int, life: Life) -> Iterator[Move]:
    for name, side in book().dilemmas[_dilemma(life) or ""].items():
        if side.needs in (None, *life.chosen):
            label, text = (cast_of(key).words(life, section, name) for section in ("sides", "promises"))
            action, effect = Action("choose", target=name), partial(_choose, name, side)
            yield offer(life, action, "choice", "", effect, label=label, effect_text=text)


def _choose(name: str, side: DilemmaSide, turn: Turn, _throw: Throw) -> None:
    life = turn.life
    grudges = tuple(dict.fromkeys((*[cast_of(turn.key).traitor] * side.grudge, *life.grudges)))
    heat, standing = max(0, life.heat + side.heat), max(0, life.standing + side.standing)
    turn.change(chosen=(*life.chosen, name), heat=heat, standing=standing, grudges=grudges)
    turn.earn(side.money)
    if life.round == len(book().rounds):
        end(turn, name)
    else:
        label, promise = (cast_of(turn.key).words(life, section, name) for section in ("sides", "promises"))
        turn.tell("chose", label=label, promise=promise)
        open_round(turn)


def retiring(life: Life) -> Move:
    return offer(life, Action("retire"), "jobs", "retire", lambda turn, _throw: end(turn, "retired"))


def end(turn: Turn, ending: str) -> None:
    cast, life = cast_of(turn.key), turn.life
    turn.change(stage="over", ending=ending, board=(), market=())
    afterwords = (cast.words(life, "afterwords", name) for name in life.chosen if name in texts()["afterwords"])
    turn.narrate(" ".join([cast.words(life, "endings", ending), *afterwords]))
