"""What the weeks before a job can be spent on. Each is tried once a job."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from attrs import evolve

from netrunner import content
from netrunner.career import board
from netrunner.career.cast import cast_of
from netrunner.career.turn import Effect, Move, Secret, Test, Turn, chance, offer, table_odds
from netrunner.content.career import book
from netrunner.core.dice import Attempt, Throw
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Gain, GainKind, Life, Posting
from netrunner.protocol.view import LOGIN, VAULT
from netrunner.text.career import say
from netrunner.text.words import percent, signed

_RESEARCH: dict[str, tuple[str, GainKind]] = {
    "technical": ("hacking", "ice"),
    "street": ("wits", "whereabouts"),
    "talk": ("talk", "profile"),
}
_EXPLOITS_FROM_TIER, _PLAIN_EXPLOIT, _UNTRAINED, _MOST_TAILORED = 2, 2, 10, 4


def moves(key: int, life: Life) -> Iterator[Move]:
    job, rules = life.posting, book().legwork
    assert job is not None
    yield offer(life, Action("jack in"), "legwork", "jack-in", board.jack_in)
    kinds: dict[str, Callable[[Life, Posting], Iterator[Move]]] = {
        "research": _research,
        "trash": _trashing,
        "con": _cons,
        "forge": _keys,
        "exploit": _exploits,
        "trojan": _trojan,
        "tailor": _tailoring,
        "route": _routes,
        "site": _site,
        "partner": partial(_partner, cast_of(key).partner),
        "self": _self,
    }
    for name, kind in kinds.items():
        if job.tier >= rules.tiers.get(name, 1):
            yield from kind(life, job)
    if not life.gain("cold"):
        facts = {"weeks": rules.weeks, "penalty": signed(rules.cold)}
        yield offer(life, Action("skip", target="research"), "legwork", "cold", _go_cold, facts=facts)


def _work(life: Life, text: str, wording: str, effect: Effect, test: Test | None = None, **rest: Any) -> Move:
    verb, _, target = text.partition(" ")
    blocked = rest.pop("blocked", "") or say("reasons", "tried") * (text in life.tried)
    rest = {"weeks": book().legwork.weeks, **rest}
    return offer(life, Action(verb, target=target or None), "legwork", wording, effect, test, blocked=blocked, **rest)


def _skill(life: Life, name: str, against: int | None = None) -> Test:
    return Test(name, Attempt(life.skills[name], against=against))


def _gives(*gains: Gain, warns: bool = False) -> Effect:
    def effect(turn: Turn, throw: Throw) -> None:
        for gain in gains if throw.success else (Gain("wary"),) * warns:
            turn.gain(gain.kind, gain.name, gain.amount)

    return effect


def _unless_held(life: Life, kind: GainKind, name: str | None = None) -> str:
    return say("reasons", "have") if life.gain(kind, name) else ""


def _staff(job: Posting) -> int:
    return book().legwork.wits + job.tier


def _go_cold(turn: Turn, _throw: Throw) -> None:
    turn.change(due=turn.life.due + book().legwork.weeks)
    turn.gain("cold", amount=book().legwork.cold)


def _research(life: Life, _job: Posting) -> Iterator[Move]:
    for way, (skill, kind) in _RESEARCH.items():
        effect, blocked = _gives(Gain("map"), Gain(kind)), _unless_held(life, kind)
        yield _work(life, f"research {way}", f"research-{way}", effect, _skill(life, skill), blocked=blocked)


def _trashing(life: Life, job: Posting) -> Iterator[Move]:
    rules = book().legwork

    def rummage(turn: Turn, throw: Throw) -> None:
        notes = Gain("notes", amount=min(rules.most_notes, 1 + max(0, throw.margin) // 2))
        _gives(notes, *[Gain("disk")] * (throw.margin >= rules.disk_margin), warns=not job.bins_outside)(turn, throw)

    test = _skill(life, "wits").plus("inside", 0 if job.bins_outside else rules.bins_inside)
    where = say("phrases", "bins-outside" if job.bins_outside else "bins-inside")
    facts = {"most": rules.most_notes, "margin": rules.disk_margin, "where": where}
    yield _work(life, "trash", "trash", rummage, test, facts=facts)
    unopened = [each.door for each in job.locks if not life.gain("key", each.door)]
    if life.gain("disk") and unopened:
        door = VAULT if VAULT in unopened else unopened[0]
        effect = _gives(Gain("key", door))
        yield _work(life, "recover", "recover", effect, _skill(life, "programming"), weeks=0, facts={"door": door})


def _cons(life: Life, job: Posting) -> Iterator[Move]:
    rules, test = book().legwork, _skill(life, "talk", _staff(job))

    def con(turn: Turn, throw: Throw) -> None:
        key = [Gain("key", LOGIN)] * (throw.margin >= rules.key_margin)
        _gives(Gain("notes", amount=1), Gain("profile"), *key, warns=True)(turn, throw)

    key_odds = percent(chance(life, test.plus("margin", 1 - rules.key_margin)))
    yield _work(life, "con staff", "con-staff", con, test, facts={"margin": rules.key_margin, "key_odds": key_odds})
    if content.tiers()[job.tier].odd_lines and not job.off_net:
        effect = _gives(Gain("map"), Gain("address"), warns=True)
        yield _work(life, "con telco", "con-telco", effect, test.plus("look-up desk", rules.look_up_desk))


def _keys(life: Life, job: Posting) -> Iterator[Move]:
    for lock in job.locks:
        row, method = content.rules().locks[lock.kind], book().legwork.methods[lock.kind]
        shift = (content.rules().ratings if row.guessable else row.counterfeit).get(lock.rating)
        test = _skill(life, method.skill).plus(row.label, method.shift).plus(lock.rating, shift or 0)
        blocked = (
            say("reasons", "unforgeable", lock=lock.kind) if shift is None else _unless_held(life, "key", lock.door)
        )
        facts = {"verb": "Guess" if row.guessable else "Forge", "door": lock.door, "method": say("phrases", lock.kind)}
        effect, cost = _gives(Gain("key", lock.door)), method.cost * job.tier
        yield _work(life, f"forge {lock.door}", "forge", effect, test, cost=cost, blocked=blocked, facts=facts)


def exploit_price(edge: int, tier: int) -> int:
    return book().legwork.exploit_prices[str(edge)][max(0, tier - _EXPLOITS_FROM_TIER)]


def _exploits(life: Life, job: Posting) -> Iterator[Move]:
    rules = book().legwork

    def find(turn: Turn, throw: Throw) -> None:
        _gives(Gain("exploit", amount=_PLAIN_EXPLOIT * (1 + throw.critical)))(turn, throw)

    def buy(edge: int, turn: Turn, throw: Throw) -> None:
        _gives(Gain("exploit", amount=edge))(turn, throw)
        if throw.success and turn.befalls(rules.trap_on, "exploit", life.round, edge):
            turn.hide(Secret("trap", job.owner))

    yield _work(life, "find exploit", "find", find, _skill(life, "hacking").plus("tier", -job.tier))
    for name, rarities in rules.exploit_rarity.items():
        edge, facts = int(name), {"edge": name, "trap": table_odds(rules.trap_on)}
        test = _skill(life, "hacking").plus("rarity", rarities[job.tier - _EXPLOITS_FROM_TIER])
        cost = exploit_price(edge, job.tier)
        move = _work(life, f"source exploit-{edge}", "source", partial(buy, edge), test, cost=cost, facts=facts)
        yield evolve(move, pays_on_success=True)


def _trojan(life: Life, job: Posting) -> Iterator[Move]:
    edge = book().legwork.trojan

    def mail(turn: Turn, throw: Throw) -> None:
        _gives(Gain("trojan", amount=edge * (1 + throw.critical)), warns=True)(turn, throw)

    test = _skill(life, "programming", content.tiers()[job.tier].ice_skill + book().legwork.scanner)
    yield _work(life, "mail trojan", "trojan", mail, test, facts={"edge": edge})


def _tailoring(life: Life, _job: Posting) -> Iterator[Move]:
    """The highest ranked of those that are run against ice."""
    edge, rows = book().legwork.tailored, content.programs()
    names = [each.name for each in life.programs if rows[each.name].targets or each.name == "corrode"]
    for name in names[:_MOST_TAILORED]:
        effect, facts = _gives(Gain("tailored", name, edge)), {"name": name, "edge": edge}
        yield _work(life, f"tailor {name}", "tailor", effect, _skill(life, "programming"), facts=facts)


def _routes(life: Life, job: Posting) -> Iterator[Move]:
    def build(name: str, turn: Turn, throw: Throw) -> None:
        if throw.success:
            turn.change(route=(*turn.life.route, name))
            turn.tell("routed", "good", name=name)

    for name, step in book().legwork.steps.items() if not job.off_net else ():
        kind = content.system_tables().kinds[step.kind]
        facts = {"name": name, "cover": content.rules().cover[kind.security[0]] if kind.cover is None else kind.cover}
        blocked, test = say("reasons", "have") * (name in life.route), _skill(life, "hacking", step.against)
        yield _work(life, f"route {name}", "route", partial(build, name), test, blocked=blocked, facts=facts)


def _site(life: Life, job: Posting) -> Iterator[Move]:
    edge = book().legwork.on_site
    effect, test = (
        _gives(Gain("site", amount=edge), warns=True),
        _skill(life, "talk", _staff(job) + book().legwork.doorman),
    )
    yield _work(life, "go on-site", "site", effect, test, blocked=_unless_held(life, "site"), facts={"edge": edge})


def partner_skill(job: Posting) -> int:
    return content.tiers()[job.tier].hacking + 1


def _partner(name: str, life: Life, job: Posting) -> Iterator[Move]:
    rules = book().legwork

    def hire(turn: Turn, _throw: Throw) -> None:
        turn.gain("partner", name, rules.partner_percent)
        if turn.befalls(rules.sells_out_on, "partner", life.round):
            turn.hide(Secret("trap", job.owner))

    facts = {"name": name, "skill": partner_skill(job), "share": rules.partner_percent}
    facts["trap"] = table_odds(rules.sells_out_on)
    yield _work(life, "hire partner", "hire", hire, blocked=_unless_held(life, "partner"), facts=facts)


def _self(life: Life, _job: Posting) -> Iterator[Move]:
    rules, full = book().legwork, content.rules().body
    for name, skill in life.skills.items():
        facts = {"name": name.capitalize(), "skill": skill, "better": skill + 1, "use": say("phrases", name)}
        blocked = say("reasons", "skill-cap") * (skill >= book().act_of(life.round).skill_cap)
        cost = rules.training_cost * max(1, skill + 1 - _UNTRAINED)
        yield _work(life, f"train {name}", "train", partial(_train, name), cost=cost, blocked=blocked, facts=facts)
    if life.body < full or life.numbed:
        yield _work(life, "rest", "rest", _rest, facts={"body": rules.rest_body, "full": full})
    if life.heat:
        yield _work(life, "lie low", "lie-low", _lie_low, facts={"heat": rules.lie_low_heat})
    if life.gear.captured:
        yield _work(life, "set up", "set-up", _set_up, facts={"rolls": signed(book().market.captured_rolls)})


def _train(name: str, turn: Turn, _throw: Throw) -> None:
    turn.change(skills={**turn.life.skills, name: turn.life.skills[name] + 1})
    turn.tell("trained", "good", name=name.capitalize(), skill=turn.life.skills[name])


def _rest(turn: Turn, _throw: Throw) -> None:
    turn.change(body=min(content.rules().body, turn.life.body + book().legwork.rest_body), numbed=0)
    turn.tell("rested", "good", body=turn.life.body)


def _lie_low(turn: Turn, _throw: Throw) -> None:
    turn.change(heat=max(0, turn.life.heat - book().legwork.lie_low_heat))
    turn.tell("cooled", "good", heat=turn.life.heat)


def _set_up(turn: Turn, _throw: Throw) -> None:
    turn.refit(captured=False)
    turn.tell("set-up", "good")
