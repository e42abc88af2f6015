"""What the weeks before a job can be spent on. Each is tried once a job."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from netrunner import content
from netrunner.career import board
from netrunner.career.characters import characters_of
from netrunner.career.turn import CareerOffer, CareerTurn, ChoiceEffect, Secret, SkillCheck, chance, offer, table_odds
from netrunner.content.career import book
from netrunner.core.dice import Attempt
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Gain, GainKind, Life, Posting
from netrunner.protocol.view import LOGIN, VAULT
from netrunner.text.career import say
from netrunner.text.words import percent, signed

_RESEARCH = {
    "technical": ("hacking", [Gain("ice")]),
    "street": ("wits", [Gain("whereabouts"), Gain("notes", amount=1)]),
    "talk": ("talk", [Gain("profile")]),
}
_EXPLOITS_FROM_TIER, _PLAIN_EXPLOIT, _UNTRAINED, _MOST_TAILORED = 2, 2, 10, 4


def offers(key: int, life: Life) -> Iterator[CareerOffer]:
    job, rules = life.posting, book().legwork
    assert job is not None
    yield offer(life, Action("jack in"), "legwork", "jack-in", board.jack_in)
    kinds: dict[str, Callable[[Life, Posting], Iterator[CareerOffer]]] = {
        "research": _research,
        "trash": _trashing,
        "con": _cons,
        "forge": _keys,
        "exploit": _exploits,
        "trojan": _trojan,
        "tailor": _tailoring,
        "route": _routes,
        "site": _site,
        "partner": partial(_partner, characters_of(key).partner),
        "self": _training_and_rest,
    }
    for name, kind in kinds.items():
        if job.tier >= rules.tiers.get(name, 1):
            yield from kind(life, job)
    if not life.gain("cold"):
        facts = {"weeks": rules.weeks, "penalty": signed(rules.cold)}
        yield offer(life, Action("skip", target="research"), "legwork", "cold", _go_cold, facts=facts)


def _offer(
    life: Life, text: str, wording: str, effect: ChoiceEffect, check: SkillCheck | None = None, **rest: Any
) -> CareerOffer:
    verb, _, target = text.partition(" ")
    blocked = rest.pop("blocked", "") or (say("reasons", "tried") if text in life.tried else "")
    rest = {"weeks": book().legwork.weeks, **rest}
    return offer(life, Action(verb, target=target or None), "legwork", wording, effect, check, blocked=blocked, **rest)


def _check(life: Life, name: str, against: int | None = None) -> SkillCheck:
    return SkillCheck(name, Attempt(life.skills[name], against=against))


def _win(gains: Sequence[Gain], turn: CareerTurn, *, warns: bool = False) -> None:
    """Gives the gains if the check succeeded. If it failed and `warns`, the owner becomes wary."""
    if turn.throw.success:
        for gain in gains:
            turn.gain(gain.kind, gain.name, gain.amount)
    elif warns:
        turn.gain("wary")


def _unless_held(life: Life, kind: GainKind, name: str | None = None) -> str:
    return say("reasons", "have") if life.gain(kind, name) else ""


def _staff_wits(job: Posting) -> int:
    return book().legwork.wits + job.tier


def _go_cold(turn: CareerTurn) -> None:
    turn.change(due=turn.life.due + book().legwork.weeks)
    turn.gain("cold", amount=book().legwork.cold)


def _research(life: Life, _job: Posting) -> Iterator[CareerOffer]:
    for way, (skill, gains) in _RESEARCH.items():
        effect, blocked = partial(_win, [Gain("map"), *gains]), _unless_held(life, gains[0].kind)
        yield _offer(life, f"research {way}", f"research-{way}", effect, _check(life, skill), blocked=blocked)


def _trashing(life: Life, job: Posting) -> Iterator[CareerOffer]:
    rules = book().legwork

    def rummage(turn: CareerTurn) -> None:
        notes = Gain("notes", amount=min(rules.most_notes, 1 + max(0, turn.throw.margin) // 2))
        _win(
            [notes, Gain("disk")] if turn.throw.margin >= rules.disk_margin else [notes],
            turn,
            warns=not job.bins_outside,
        )

    check = _check(life, "wits").plus("inside", 0 if job.bins_outside else rules.bins_inside)
    where = say("phrases", "bins-outside" if job.bins_outside else "bins-inside")
    facts = {"most": rules.most_notes, "margin": rules.disk_margin, "where": where}
    yield _offer(life, "trash", "trash", rummage, check, facts=facts)
    unopened = [each.door for each in job.locks if not life.gain("key", each.door)]
    if life.gain("disk") and unopened:
        door = VAULT if VAULT in unopened else unopened[0]
        effect = partial(_win, [Gain("key", door)])
        yield _offer(life, "recover", "recover", effect, _check(life, "programming"), weeks=0, facts={"door": door})


def _cons(life: Life, job: Posting) -> Iterator[CareerOffer]:
    rules, check = book().legwork, _check(life, "talk", _staff_wits(job))

    def con(turn: CareerTurn) -> None:
        key = [Gain("key", LOGIN)] if turn.throw.margin >= rules.key_margin else []
        _win([Gain("notes", amount=1), Gain("profile"), *key], turn, warns=True)

    key_odds = percent(chance(life, check.plus("margin", 1 - rules.key_margin)))
    yield _offer(life, "con staff", "con-staff", con, check, facts={"margin": rules.key_margin, "key_odds": key_odds})
    if content.tiers()[job.tier].odd_lines and not job.off_net:
        effect = partial(_win, [Gain("map"), Gain("address")], warns=True)
        yield _offer(life, "con telco", "con-telco", effect, check.plus("look-up desk", rules.look_up_desk))


def _keys(life: Life, job: Posting) -> Iterator[CareerOffer]:
    for lock in job.locks:
        row, method = content.rules().locks[lock.kind], book().legwork.methods[lock.kind]
        shift = (content.rules().ratings if row.guessable else row.counterfeit).get(lock.rating)
        check = _check(life, method.skill).plus(row.label, method.shift).plus(lock.rating, shift or 0)
        unforgeable = say("reasons", "unforgeable", lock=lock.kind) if shift is None else ""
        blocked = unforgeable or _unless_held(life, "key", lock.door)
        facts = {"verb": "Guess" if row.guessable else "Forge", "door": lock.door, "method": say("phrases", lock.kind)}
        effect, cost = partial(_win, [Gain("key", lock.door)]), method.cost * job.tier
        yield _offer(life, f"forge {lock.door}", "forge", effect, check, cost=cost, blocked=blocked, facts=facts)


def exploit_price(edge: int, tier: int) -> int:
    return book().legwork.exploit_prices[str(edge)][max(0, tier - _EXPLOITS_FROM_TIER)]


def _exploits(life: Life, job: Posting) -> Iterator[CareerOffer]:
    rules = book().legwork

    def find(turn: CareerTurn) -> None:
        _win([Gain("exploit", amount=_PLAIN_EXPLOIT * (1 + turn.throw.critical))], turn)

    def buy(edge: int, turn: CareerTurn) -> None:
        _win([Gain("exploit", amount=edge)], turn)
        if turn.throw.success and turn.happens(rules.trap_on, "exploit", life.round, edge):
            turn.hide(Secret("trap", job.owner))

    yield _offer(life, "find exploit", "find", find, _check(life, "hacking").plus("tier", -job.tier))
    for name, rarities in rules.exploit_rarity.items():
        edge, facts = int(name), {"edge": name, "trap": table_odds(rules.trap_on)}
        check = _check(life, "hacking").plus("rarity", rarities[job.tier - _EXPLOITS_FROM_TIER])
        cost = exploit_price(edge, job.tier)
        move = _offer(life, f"source exploit-{edge}", "source", partial(buy, edge), check, cost=cost, facts=facts)
        yield evolve(move, pays_on_success=True)


def _trojan(life: Life, job: Posting) -> Iterator[CareerOffer]:
    edge = book().legwork.trojan

    def mail(turn: CareerTurn) -> None:
        _win([Gain("trojan", amount=edge * (1 + turn.throw.critical))], turn, warns=True)

    check = _check(life, "programming", content.tiers()[job.tier].ice_skill + book().legwork.scanner)
    yield _offer(life, "mail trojan", "trojan", mail, check, facts={"edge": edge})


def _tailoring(life: Life, _job: Posting) -> Iterator[CareerOffer]:
    """Offers to tailor the highest ranked programs that are run against ice."""
    edge, rows = book().legwork.tailored, content.programs()
    names = [each.name for each in life.programs if rows[each.name].targets or content.does(each.name, "corrodes")]
    for name in names[:_MOST_TAILORED]:
        effect, facts = partial(_win, [Gain("tailored", name, edge)]), {"name": name, "edge": edge}
        yield _offer(life, f"tailor {name}", "tailor", effect, _check(life, "programming"), facts=facts)


def _routes(life: Life, job: Posting) -> Iterator[CareerOffer]:
    def build(name: str, turn: CareerTurn) -> None:
        if turn.throw.success:
            turn.change(route=(*turn.life.route, name))
            turn.tell("routed", "good", name=name)

    for name, step in book().legwork.steps.items() if not job.off_net else ():
        kind = content.system_tables().kinds[step.kind]
        facts = {"name": name, "cover": content.rules().cover[kind.security[0]] if kind.cover is None else kind.cover}
        blocked, check = say("reasons", "have") if name in life.route else "", _check(life, "hacking", step.against)
        yield _offer(life, f"route {name}", "route", partial(build, name), check, blocked=blocked, facts=facts)


def _site(life: Life, job: Posting) -> Iterator[CareerOffer]:
    edge = book().legwork.on_site
    effect = partial(_win, [Gain("site", amount=edge)], warns=True)
    check = _check(life, "talk", _staff_wits(job) + book().legwork.doorman)
    yield _offer(life, "go on-site", "site", effect, check, blocked=_unless_held(life, "site"), facts={"edge": edge})


def partner_skill(job: Posting) -> int:
    return content.tiers()[job.tier].hacking + 1


def _partner(name: str, life: Life, job: Posting) -> Iterator[CareerOffer]:
    rules = book().legwork

    def hire(turn: CareerTurn) -> None:
        turn.gain("partner", name, rules.partner_percent)
        if turn.happens(rules.sells_out_on, "partner", life.round):
            turn.hide(Secret("trap", job.owner))

    facts = {"name": name, "skill": partner_skill(job), "share": rules.partner_percent}
    facts["trap"] = table_odds(rules.sells_out_on)
    yield _offer(life, "hire partner", "hire", hire, blocked=_unless_held(life, "partner"), facts=facts)


def _training_and_rest(life: Life, _job: Posting) -> Iterator[CareerOffer]:
    rules, full = book().legwork, content.rules().body
    for name, skill in life.skills.items():
        facts = {"name": name.capitalize(), "skill": skill, "better": skill + 1, "use": say("phrases", name)}
        blocked = say("reasons", "skill-cap") if skill >= book().act_of(life.round).skill_cap else ""
        cost = rules.training_cost * max(1, skill + 1 - _UNTRAINED)
        yield _offer(life, f"train {name}", "train", partial(_train, name), cost=cost, blocked=blocked, facts=facts)
    if life.body < full or life.numbed:
        yield _offer(life, "rest", "rest", _rest, facts={"body": rules.rest_body, "full": full})
    if life.heat:
        yield _offer(life, "lie low", "lie-low", _lie_low, facts={"heat": rules.lie_low_heat})
    if life.gear.captured:
        yield _offer(life, "set up", "set-up", _set_up, facts={"rolls": signed(book().market.captured_rolls)})


def _train(name: str, turn: CareerTurn) -> None:
    turn.change(skills={**turn.life.skills, name: turn.life.skills[name] + 1})
    turn.tell("trained", "good", name=name.capitalize(), skill=turn.life.skills[name])


def _rest(turn: CareerTurn) -> None:
    turn.change(body=min(content.rules().body, turn.life.body + book().legwork.rest_body), numbed=0)
    turn.tell("rested", "good", body=turn.life.body)


def _lie_low(turn: CareerTurn) -> None:
    turn.change(heat=max(0, turn.life.heat - book().legwork.lie_low_heat))
    turn.tell("cooled", "good", heat=turn.life.heat)


def _set_up(turn: CareerTurn) -> None:
    turn.change_gear(captured=False)
    turn.tell("set-up", "good")
