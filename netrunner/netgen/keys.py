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
    way = cheapest_way(net, HOME, net.job.system)
    near = [name for step in way for name, _ in net.lines_of(step)]
    for kind, system, door, opens in _locks(roller, net):
        holders = _holders(net, kind, system, opens, near)
        if not holders:
            continue
        holder = roller.pick(f"keeper of the {door} {kind} of {system.name}", holders, "name")
        key = KeyPlan(kind, system.name, door, opens, holder.name)
        papers = content.names().key_papers[kind]
        if file := _add_paper(roller, net, holder, papers, key):
            file.keys.append(key)
            _add_clue(roller, net, key, way)
            if system is net.target and (kind, door) == ("password", LOGIN):
                net.job.heading.append(key)


def _locks(roller: Roller, net: NetPlan) -> Iterator[tuple[KeyKind, SystemPlan, str, str]]:
    target = net.target
    for system in (target, *(each for each in net.systems.values() if each.keeper and each is not target)):
        yield "password", system, LOGIN, "front-door"
        if "watchdog" in system.ice and roller.at_most(f"a profile for {system.name} is kept", 11):
            yield "profile", system, LOGIN, ""
    if roller.at_most("the vault's password is kept", 11):
        yield "password", target, VAULT, "vault-door"
    if "datalock" in target.ice:
        yield "datakey", target, VAULT, "datalock"
    if target.security == "secure" and roller.at_most("an admin key is kept", 8):
        yield "admin", target, LOGIN, "front-door"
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
    passed = [net.systems[name] for name in way[1:-1] if name not in (key.system, key.kept_at)]
    places = [system for system in passed if content.system_tables().kinds[system.kind].log != "none"]
    if places:
        fewest = min(len(system.files) for system in places)
        place = roller.pick("clue", [system for system in places if len(system.files) == fewest], "name")
        if file := _add_paper(roller, net, place, content.names().clue_papers, key):
            file.clues.append(key)


def _add_paper(
    roller: Roller, net: NetPlan, system: SystemPlan, papers: tuple[Paper, ...], key: KeyPlan
) -> FilePlan | None:
    free = [paper for paper in papers if all(file.name != paper.name for file in system.files)]
    if not free:
        return None
    names, paper, holder = content.names(), roller.stream.pick(free), net.systems[key.kept_at]
    what = names.key_phrases[key.kind].format(door=key.door, system=key.system)
    text = paper.text.format(what=what, staff=roller.stream.pick(names.staff), holder=holder.name, city=holder.city)
    system.files.append(FilePlan(paper.name, paper.label, VAULT if VAULT in system.areas else FLOOR, text))
    return system.files[-1]
