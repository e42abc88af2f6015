"""A career's story: its start, the opening of each round, the dilemmas and the endings."""

from collections.abc import Iterator
from functools import partial

from netrunner import content
from netrunner.career import board, market
from netrunner.career.characters import characters_of
from netrunner.career.turn import CareerOffer, CareerTurn, offer
from netrunner.content.career import DilemmaSide, book
from netrunner.netgen.outfit import outfit
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Gear, Life, Program
from netrunner.protocol.events import CAUGHT
from netrunner.text.career import texts
from netrunner.text.gear import fitting_text


def first_life(key: int, dice: str) -> Life:
    rules, kit = content.rules(), next(iter(content.kits()))
    skills = {"hacking": content.tiers()[1].hacking, "programming": rules.programming, "wits": rules.wits}
    handle, specialty = characters_of(key).handles[0], content.kits()[kit].specialty
    return Life("start", dice, handle, kit, specialty, rules.body, skills | {"talk": book().talk}, money=book().money)


def _set(part: str, value: str, turn: CareerTurn) -> None:
    turn.change(**{part: value})


def handle_offer(life: Life, handle: str) -> CareerOffer:
    effect = partial(_set, "handle", handle)
    return offer(life, Action("handle", target=handle), "start", "handle", effect, facts={"name": handle})


def start_offers(key: int, life: Life) -> Iterator[CareerOffer]:
    yield offer(life, Action("begin"), "start", "begin", _begin)
    yield from (handle_offer(life, handle) for handle in characters_of(key).handles)
    parts = {
        "kit": {name: (kit.label, kit.summary) for name, kit in content.kits().items()},
        "specialty": {name: (label, fitting_text(name)) for name, label in content.gear().specialties.items()},
    }
    for part, values in parts.items():
        for name, (label, text) in values.items():
            effect = partial(_set, part, name)
            yield offer(life, Action(part, target=name), "start", "", effect, label=label, effect_text=text)


def _begin(turn: CareerTurn) -> None:
    kit, gear = content.kits()[turn.life.kit], outfit(turn.life.kit, 1)
    copies = (*gear.loadout.slots, *gear.loadout.spares)
    turn.change(
        gear=Gear(gear.deck.model, gear.deck.rig, cards=kit.cards, cores=kit.cores, speed_index=kit.speed_index),
        programs=tuple(Program(copy.program, copy.skill) for copy in copies),
    )
    _open_round(turn)


def _open_round(turn: CareerTurn) -> None:
    life, act = turn.life, book().act_of(turn.life.round)
    if life.round == 0 or act is not book().act_of(life.round - 1):
        turn.narrate(characters_of(turn.key).say(life, "story", f"act-{book().acts.index(act) + 1}"))
    turn.change(stage="board", board=board.postings(turn.key, life), market=market.wares(turn.key, life))


def _dilemma(life: Life) -> str | None:
    """The dilemma that follows the job just done, if any."""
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


def after_job(turn: CareerTurn) -> None:
    life = turn.life
    if ending := _forced_ending(life):
        _end(turn, ending)
    elif dilemma := _dilemma(life):
        turn.change(stage="choice", market=())
        turn.narrate(characters_of(turn.key).say(life, "story", dilemma))
    else:
        _open_round(turn)


def dilemma_offers(key: int, life: Life) -> Iterator[CareerOffer]:
    for name, side in book().dilemmas[_dilemma(life) or ""].items():
        if side.needs in (None, *life.chosen):
            label, text = (characters_of(key).say(life, section, name) for section in ("sides", "promises"))
            action, effect = Action("choose", target=name), partial(_choose, name, side)
            yield offer(life, action, "choice", "", effect, label=label, effect_text=text)


def _choose(name: str, side: DilemmaSide, turn: CareerTurn) -> None:
    life, characters = turn.life, characters_of(turn.key)
    grudges = tuple(dict.fromkeys((characters.traitor, *life.grudges))) if side.grudge else life.grudges
    heat, standing = max(0, life.heat + side.heat), max(0, life.standing + side.standing)
    turn.change(chosen=(*life.chosen, name), heat=heat, standing=standing, grudges=grudges)
    turn.earn(side.money)
    if life.round == len(book().rounds):
        _end(turn, name)
    else:
        label, promise = (characters.say(life, section, name) for section in ("sides", "promises"))
        turn.tell("chose", label=label, promise=promise)
        _open_round(turn)


def retire_offer(life: Life) -> CareerOffer:
    return offer(life, Action("retire"), "jobs", "retire", partial(_end, ending="retired"))


def _end(turn: CareerTurn, ending: str) -> None:
    characters, life = characters_of(turn.key), turn.life
    turn.change(stage="over", ending=ending, board=(), market=())
    afterwords = (characters.say(life, "afterwords", name) for name in life.chosen if name in texts()["afterwords"])
    turn.narrate(" ".join([characters.say(life, "endings", ending), *afterwords]))
