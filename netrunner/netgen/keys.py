"""Step 6: keys, where they would be kept, and a clue to each."""

from collections.abc import Iterator

from netrunner import content
from netrunner.content.nets import Paper
from netrunner.netgen.plan import HOME, FilePlan, KeyPlan, NetPlan, SystemPlan
from netrunner.netgen.roller import Roller
from netrunner.netgen.searching import cheapest_way, reachable
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, KeyKind

OWNER_WEIGHT, NEAR_WEIGHT = 5, 2
"""Fetching a key must not take longer than forcing its gate, so most lie on or beside the way."""


def hide(roller: Roller, net: NetPlan) -> None:
    """The target's login key comes first in the heading, and then any that the job cannot be done without."""
    net.job.heading.clear()
    way = cheapest_way(net, HOME, net.job.system)
    near = [name for step in way for name, _ in net.lines_of(step)]
    for kind, system, door, opens in _locks(roller, net):
        papers = content.names().key_papers[kind]
        holders = [holder for holder in _holders(net, kind, system, opens, near) if _unused(papers, holder)]
        if not holders:
            continue
        holder = roller.pick(f"keeper of the {door} {kind} of {system.name}", holders, "name")
        key = KeyPlan(kind, system.name, door, opens, holder.name)
        _add_paper(roller, net, holder, papers, key).keys.append(key)
        is_vital = kind == "driver" or (kind == "cipher" and net.prize is not None and net.prize.pad)
        if system is net.target and (is_vital or (kind, door) == ("password", LOGIN)):
            net.job.heading.append(key)
        else:
            _add_clue(roller, net, key, way)


def _locks(roller: Roller, net: NetPlan) -> Iterator[tuple[KeyKind, SystemPlan, str, str]]:
    target, locks = net.target, content.rules().locks
    for system in (target, *(each for each in net.systems.values() if each.keeper and each is not target)):
        yield "password", system, LOGIN, "front-door"
        wants_profile = "watchdog" in system.ice or any(locks[each.lock].counterfeit for each in system.ice.values())
        if wants_profile and roller.at_most(f"a profile for {system.name} is kept", 11):
            yield "profile", system, LOGIN, ""
    if roller.at_most("the vault's password is kept", 11):
        yield "password", target, VAULT, "vault-door"
    if "datalock" in target.ice:
        yield "datakey", target, VAULT, "datalock"
    if target.security == "secure" and roller.at_most("an admin key is kept", 8):
        yield "admin", target, LOGIN, "front-door"
    if net.prize and net.prize.cipher:
        yield "cipher", target, net.prize.name, ""
    yield from (("driver", system, LOGIN, "") for system in net.systems.values() if system.protocol)
    for link in net.links:
        if link.kind == "camouflaged":
            yield "address", net.systems[link.to], "line", link.source


def _holders(net: NetPlan, kind: KeyKind, system: SystemPlan, opens: str, near: list[str]) -> list[SystemPlan]:
    """Each as often as it is likely. None is behind the lock that the key opens."""
    kinds, holders = content.system_tables().kinds, list[SystemPlan]()
    for name in reachable(net, without=system.name):
        holder = net.systems[name]
        if kind in kinds[holder.kind].keeps and holder is not net.target and name != opens:
            holders += [holder] * (1 + OWNER_WEIGHT * (holder.owner == system.owner) + NEAR_WEIGHT * (name in near))
    return holders


def _add_clue(roller: Roller, net: NetPlan, key: KeyPlan, way: list[str]) -> None:
    """Before the lock, and on the way to the target if there is room there."""
    kinds, styles = content.system_tables().kinds, content.names().clue_papers
    before = [net.systems[name] for name in reachable(net, key.system) if name not in (key.kept_at, net.job.system)]
    places = [system for system in before if kinds[system.kind].log != "none" and not kinds[system.kind].bare]
    places = [system for system in places if _unused(styles[kinds[system.kind].papers], system)]
    if not places:
        net.job.heading.append(key)
        return
    places = [system for system in places if system.name in way] or places
    fewest = min(len(system.files) for system in places)
    place = roller.pick("clue", [system for system in places if len(system.files) == fewest], "name")
    _add_paper(roller, net, place, styles[kinds[place.kind].papers], key).clues.append(key)


def _unused(papers: tuple[Paper, ...], system: SystemPlan) -> list[Paper]:
    return [paper for paper in papers if system.is_free(paper.name)]


def _add_paper(roller: Roller, net: NetPlan, system: SystemPlan, papers: tuple[Paper, ...], key: KeyPlan) -> FilePlan:
    names, paper, holder = content.names(), roller.stream.pick(_unused(papers, system)), net.systems[key.kept_at]
    gate = net.systems[key.system].ice.get(key.opens)
    lock = content.rules().locks[gate.lock].label if gate else ""
    what = names.key_phrases[key.kind].format(door=key.door, system=key.system, lock=lock)
    text = paper.text.format(what=what, staff=roller.stream.pick(names.staff), holder=holder.name, city=holder.city)
    # A clue is there for anyone who gets as far as the main floor.
    area, grade = (system.area_or_floor(VAULT), "confidential") if system is holder else (FLOOR, "open")
    system.files.append(FilePlan(paper.name, paper.label, area, text, grade=grade))
    return system.files[-1]
