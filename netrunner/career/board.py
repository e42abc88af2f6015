"""The jobs on offer, and taking one."""

from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache, partial

from netrunner import content, netgen
from netrunner.career import calendar
from netrunner.career.cast import cast_of
from netrunner.career.turn import Move, Turn, offer
from netrunner.content.career import book
from netrunner.core.dice import Throw
from netrunner.core.luck import SEED_BYTES, Stream, keyed_number
from netrunner.netgen.plan import NetPlan
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Life, Lock, Posting
from netrunner.protocol.view import FLOOR, LOGIN, VAULT
from netrunner.text.career import ADVICE, job_title, say, short_money

_ROUNDED_TO = 500


def net_key(key: int, jobs_done: int, place: int) -> int:
    return int(keyed_number(key, "career", "net", jobs_done, place) % 256**SEED_BYTES)


@lru_cache(maxsize=8)
def _net(key: int, tier: int, kind: str, owner: str) -> NetPlan:
    return netgen.generate(key, tier, kind, owner)


def net_of(key: int, life: Life, posting: Posting) -> NetPlan:
    """A copy, which may be changed."""
    return deepcopy(_net(net_key(key, life.round, posting.place), posting.tier, posting.kind, posting.owner))


def postings(key: int, life: Life) -> tuple[Posting, ...]:
    """No two are of one kind, where the tier has enough. From the second act, one is against the AI's keeper."""
    cast, stream = cast_of(key), Stream(key, "career", "board", life.round)
    act, tiers = book().rounds[life.round]
    owners = stream.shuffled(cast.owners)
    owners[len(tiers) - 1] = owners[-1] if act is book().acts[0] else cast.keeper
    made = list[Posting]()
    for place, tier in enumerate(tiers):
        kinds = [name for name, row in content.jobs().items() if row.tier <= tier and name != book().finale]
        kind = stream.pick([each for each in kinds if all(each != other.kind for other in made)] or kinds)
        kind, fixer = (book().finale, cast.patron) if act is book().acts[-1] else (kind, cast.fixers[place])
        net = _net(net_key(key, life.round, place), tier, kind, owners[place])
        made.append(_posting(stream, life, net, place, fixer, taken=[each.name for each in made]))
    return tuple(made)


def _posting(stream: Stream, life: Life, net: NetPlan, place: int, fixer: str, taken: list[str]) -> Posting:
    rules, target, twist = book(), net.target, content.job_book().twists.get(net.job.twist or "")
    is_alone = not (twist or any(each.beside for each in net.opponents) or any(map(net.is_vital, net.job.heading)))
    can_be_off = is_alone and net.job.kind in rules.off_net_jobs and net.tier >= rules.legwork.tiers["site"]
    off_net, weeks = stream.d6(3) <= rules.off_net_on and can_be_off, stream.pick(rules.job_weeks)
    pay = content.tiers()[net.tier].pay * (100 + rules.pay_per_standing_percent * life.standing) // 100
    # Less time is paid for.
    pay = pay * (rules.off_net_pay_percent if off_net else 100) * (100 + 3 * (max(rules.job_weeks) - weeks)) // 100**2
    doors = {FLOOR: LOGIN, VAULT: VAULT}
    passwords = (each for each in target.ice.values() if content.programs()[each.program].gate == "password")
    return Posting(
        name=net.job.file + f"-{place + 1}" * (net.job.file in taken),
        place=place,
        kind=net.job.kind,
        tier=net.tier,
        owner=target.owner,
        fixer=fixer,
        city=target.city,
        pay=pay // _ROUNDED_TO * _ROUNDED_TO,
        weeks=max(rules.job_weeks) if net.job.kind == rules.finale else weeks,
        security=target.security,
        government=content.system_tables().kinds[target.kind].government,
        locks=tuple(Lock(doors[each.guards], each.lock, each.rating) for each in passwords if each.guards in doors),
        bins_outside=stream.d6(3) <= rules.legwork.bins_outside_on,
        twist=None if twist and twist.misleads else net.job.twist,
        off_net=off_net,
    )


def forfeit(posting: Posting) -> int:
    return posting.pay * book().forfeit_percent // 100


def moves(life: Life) -> Iterator[Move]:
    for posting in life.board:
        twist = content.job_book().twists.get(posting.twist or "")
        more = f" {twist.summary}" if twist else ""
        more += say("phrases", "government") * posting.government + say("phrases", "off-net") * posting.off_net
        act = book().act_of(life.round)
        more += say("phrases", "braced", ice=act.ice_edge, keepers=act.keeper_edge) * bool(act.ice_edge)
        done_when = content.jobs()[posting.kind].done_when
        facts = {name: getattr(posting, name) for name in ("fixer", "pay", "security", "tier", "city", "weeks")}
        facts |= {"title": job_title(posting), "more": more, "forfeit": forfeit(posting)}
        facts["done_when"] = done_when[0].lower() + done_when[1:]
        gist = f"T{posting.tier} {posting.weeks} wk {short_money(posting.pay):>5}"
        is_last_chance = life.failures + 1 == book().most_failures or posting.kind == book().finale
        risk = say("risks", "last-chance" if is_last_chance else "take", forfeit=forfeit(posting))
        action, effect = Action("take", target=posting.name), partial(_take, posting)
        yield offer(life, action, "jobs", "take", effect, facts=facts, gist=gist, risk=risk)


def _take(posting: Posting, turn: Turn, _throw: Throw) -> None:
    """Basic research is done first, unless it is skipped; its weeks pass with those that are left at the end."""
    life, cast = turn.life, cast_of(turn.key)
    turn.change(stage="legwork", posting=posting, board=(), due=life.week + posting.weeks)
    turn.tell("took", title=job_title(posting), due=turn.life.due + book().legwork.weeks)
    if any(each.owner == posting.owner for each in life.past):
        turn.narrate(cast.words(life, "story", "again", owner=posting.owner))
    if posting.off_net:
        turn.gain("site", amount=book().legwork.on_site)
    sides = (side for dilemma in book().dilemmas.values() for name, side in dilemma.items() if name in life.chosen)
    for gain in (gain for side in sides if side.changes == life.round + 1 for gain in side.gains):
        turn.gain(gain.kind, cast.traitor if gain.kind == "partner" else gain.name, gain.amount)
    if turn.befalls(book().advice_on, "advice", life.round):
        _advise(turn, posting)


def _advise(turn: Turn, posting: Posting) -> None:
    """The module's companion says whether the target's ice can harm, and is nearly always right."""
    ice = net_of(turn.key, turn.life, posting).target.ice
    is_lethal = any(content.programs()[piece.program].harms for piece in ice.values())
    is_right = turn.befalls(book().right_on, "advice is right", turn.life.round)
    turn.tell(ADVICE, advice=say("advice", "lethal" if is_lethal == is_right else "safe"))


def run_week(life: Life) -> int:
    """When the next job will be run; before one is taken, at the latest."""
    research = 0 if life.gain("cold") else book().legwork.weeks
    return life.due + research if life.posting else life.week + max(book().job_weeks) + research


def jack_in(turn: Turn, _throw: Throw) -> None:
    calendar.pass_weeks(turn, run_week(turn.life) - turn.life.week)
    turn.change(stage="run")
