"""The jobs on offer, and taking one."""

from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache, partial

from netrunner import content
from netrunner.career.characters import characters_of
from netrunner.career.turn import CareerOffer, CareerTurn, offer, pass_weeks
from netrunner.content.career import book
from netrunner.core.luck import SEED_BYTES, Stream, keyed_number
from netrunner.netgen.generator import generate
from netrunner.netgen.plan import NetPlan, PiecePlan, door_to
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Life, Lock, Posting
from netrunner.protocol.view import FLOOR, VAULT
from netrunner.text.career import ADVICE, job_title, say, short_money

_PAY_STEP = 500
_MOST_NETS = 200
_generate = lru_cache(maxsize=8)(generate)


def net_key(key: int, jobs_done: int, place: int) -> int:
    return int(keyed_number(key, "career", "net", jobs_done, place) % 256**SEED_BYTES)


def net_of(key: int, life: Life, posting: Posting) -> NetPlan:
    """The plan of a posting's net, as a copy that may be changed.

    A saved posting may come from other tables than today's. What it told the player must still be true.
    """
    first = net_key(key, life.round, posting.place)
    nets = (_generate(first + more, posting.tier, posting.kind, posting.owner) for more in range(_MOST_NETS))
    agreeing = (net for net in nets if _posted_twist(net) == posting.twist and (_is_alone(net) or not posting.off_net))
    net = deepcopy(next(agreeing, None) or _generate(first, posting.tier, posting.kind, posting.owner))
    cities = {net.target.city: posting.city, posting.city: net.target.city}
    for system in net.systems.values():
        system.city = cities.get(system.city, system.city)
    net.target.security = posting.security
    for lock in posting.locks:
        for piece in (each for each in _passwords(net) if door_to(each.guards) == lock.door):
            piece.lock, piece.rating = lock.kind, lock.rating
    return net


def _posted_twist(net: NetPlan) -> str | None:
    return None if net.job.twist_row and net.job.twist_row.misleads else net.job.twist


def _is_alone(net: NetPlan) -> bool:
    """Whether the job could be done with the target's owner cut off from the rest."""
    return not (net.job.twist or any(each.beside for each in net.opponents) or any(map(net.is_vital, net.job.heading)))


def _passwords(net: NetPlan) -> list[PiecePlan]:
    """Those of the target's login and vault."""
    gates = (each for each in net.target.ice.values() if each.guards in (FLOOR, VAULT))
    return [each for each in gates if content.programs()[each.program].gate == "password"]


def postings(key: int, life: Life) -> tuple[Posting, ...]:
    """The round's jobs, of different kinds if possible. From the second act, one is against the AI's keeper."""
    characters, stream = characters_of(key), Stream(key, "career", "board", life.round)
    act, tiers = book().rounds[life.round]
    owners = stream.shuffled(characters.owners)
    owners[len(tiers) - 1] = owners[-1] if act is book().acts[0] else characters.keeper
    made = list[Posting]()
    for place, tier in enumerate(tiers):
        kinds = [name for name, row in content.jobs().items() if row.tier <= tier and name != book().finale]
        kind = stream.pick([each for each in kinds if all(each != other.kind for other in made)] or kinds)
        kind, fixer = (book().finale, characters.patron) if act is book().acts[-1] else (kind, characters.fixers[place])
        net = _generate(net_key(key, life.round, place), tier, kind, owners[place])
        made.append(_posting(stream, life, net, place, fixer, taken=[each.name for each in made]))
    return tuple(made)


def _posting(stream: Stream, life: Life, net: NetPlan, place: int, fixer: str, taken: list[str]) -> Posting:
    rules, target = book(), net.target
    can_be_off = _is_alone(net) and net.job.kind in rules.off_net_jobs and net.tier >= rules.legwork.tiers["site"]
    off_net, weeks = stream.d6(3) <= rules.off_net_on and can_be_off, stream.pick(rules.job_weeks)
    pay = content.tiers()[net.tier].pay * (100 + rules.pay_per_standing_percent * life.standing) // 100
    # A job with fewer weeks for legwork pays more.
    pay = pay * (rules.off_net_pay_percent if off_net else 100) * (100 + 3 * (max(rules.job_weeks) - weeks)) // 100**2
    return Posting(
        name=f"{net.job.file}-{place + 1}" if net.job.file in taken else net.job.file,
        place=place,
        kind=net.job.kind,
        tier=net.tier,
        owner=target.owner,
        fixer=fixer,
        city=target.city,
        pay=pay // _PAY_STEP * _PAY_STEP,
        weeks=max(rules.job_weeks) if net.job.kind == rules.finale else weeks,
        security=target.security,
        government=target.row.government,
        locks=tuple(Lock(door_to(each.guards), each.lock, each.rating) for each in _passwords(net)),
        bins_outside=stream.d6(3) <= rules.legwork.bins_outside_on,
        twist=_posted_twist(net),
        off_net=off_net,
    )


def forfeit(posting: Posting) -> int:
    return posting.pay * book().forfeit_percent // 100


def offers(life: Life) -> Iterator[CareerOffer]:
    for posting in life.board:
        twist = content.job_book().twists.get(posting.twist or "")
        more = f" {twist.summary}" if twist else ""
        more += say("phrases", "government") if posting.government else ""
        more += say("phrases", "off-net") if posting.off_net else ""
        act = book().act_of(life.round)
        more += say("phrases", "braced", ice=act.ice_edge, keepers=act.keeper_edge) if act.ice_edge else ""
        done_when = content.jobs()[posting.kind].done_when
        facts = {name: getattr(posting, name) for name in ("fixer", "pay", "security", "tier", "city", "weeks")}
        facts |= {"title": job_title(posting), "more": more, "forfeit": forfeit(posting)}
        facts["done_when"] = done_when[0].lower() + done_when[1:]
        gist = f"T{posting.tier} {posting.weeks} wk {short_money(posting.pay):>5}"
        is_last_chance = life.failures + 1 == book().most_failures or posting.kind == book().finale
        risk = say("risks", "last-chance" if is_last_chance else "take", forfeit=forfeit(posting))
        action, effect = Action("take", target=posting.name), partial(_take, posting)
        yield offer(life, action, "jobs", "take", effect, facts=facts, gist=gist, risk=risk)


def _take(posting: Posting, turn: CareerTurn) -> None:
    """Basic research is done first, unless it is skipped; its weeks pass with those that are left at the end."""
    life, characters = turn.life, characters_of(turn.key)
    turn.change(stage="legwork", posting=posting, board=(), due=life.week + posting.weeks)
    turn.tell("took", title=job_title(posting), due=turn.life.due + book().legwork.weeks)
    if any(each.owner == posting.owner for each in life.past):
        turn.narrate(characters.say(life, "story", "again", owner=posting.owner))
    if posting.off_net:
        turn.gain("site", amount=book().legwork.on_site)
    sides = (side for dilemma in book().dilemmas.values() for name, side in dilemma.items() if name in life.chosen)
    for gain in (gain for side in sides if side.changes == life.round + 1 for gain in side.gains):
        turn.gain(gain.kind, characters.traitor if gain.kind == "partner" else gain.name, gain.amount)
    if turn.happens(book().advice_on, "advice", life.round):
        _advise(turn, posting)


def _advise(turn: CareerTurn, posting: Posting) -> None:
    """The module's companion says whether the target's ice can harm, and is nearly always right."""
    ice = net_of(turn.key, turn.life, posting).target.ice
    is_lethal = any(content.programs()[piece.program].harms for piece in ice.values())
    is_right = turn.happens(book().right_on, "advice is right", turn.life.round)
    turn.tell(ADVICE, advice=say("advice", "lethal" if is_lethal == is_right else "safe"))


def run_week(life: Life) -> int:
    """The week of the next run. Before a job is taken, the latest week that it could be."""
    research = 0 if life.gain("cold") else book().legwork.weeks
    return life.due + research if life.posting else life.week + max(book().job_weeks) + research


def jack_in(turn: CareerTurn) -> None:
    pass_weeks(turn, run_week(turn.life) - turn.life.week)
    turn.change(stage="run")
