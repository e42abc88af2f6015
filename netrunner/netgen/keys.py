"""Step 6: keys, where they would be kept, and a clue to each."""

from collections.abc import Iterator

from netrunner import content
from netrunner.content.nets import Paper
from netrunner.netgen import proof
from netrunner.netgen.plan import HOME, FilePlan, KeyPlan, NetPlan, SystemPlan
from netrunner.netgen.roller import Roller
from netrunner.netgen.searching import Roads
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, KeyKind

OWNER_WEIGHT, NEAR_WEIGHT, SOFT_WEIGHT = 5, 4, 3
"""Fetching a key must not take longer than forcing its gate, so most lie beside the way, behind one Password."""
PROFILE_ON, VAULT_KEY_ON, ADMIN_KEY_ON = 11, 11, 8


def hide(roller: Roller, roads: Roads) -> None:
    """The target's login key comes first in the heading, and then any that the job cannot be done without."""
    net = roads.net
    stocked = [key for system in net.systems.values() for file in system.files for key in file.keys]
    net.job.heading.clear()
    way, hidden = roads.cheapest(HOME, net.job.system), list[KeyPlan]()
    near = {name for step in way for name in roads.calls[step]}
    for kind, system, door, opens in _locks(roller, net):
        key = KeyPlan(kind, system.name, door, opens, "")
        papers = content.names().key_papers[_sort_of(net, key)]
        # The way that forces the login would be no different from the way that fetches its key.
        shunned = proof.itinerary(roads, []) if net.is_login(key) and not net.job.cues else [opens]
        holders = [each for each in _holders(roads, key) if each.name not in shunned]
        if holders := [each for each in holders if _unused(papers, each)]:
            weighted = [each for each in holders for _ in range(_weight(each, system, near))]
            holder = roller.pick(f"keeper of the {door} {kind} of {system.name}", weighted, "name")
            key = KeyPlan(kind, system.name, door, opens, holder.name)
            _add_paper(roller, net, holder, papers, key).keys.append(key)
            (net.job.heading if net.is_login(key) or net.is_vital(key) else hidden).append(key)
    for key in hidden:
        _add_clue(roller, roads, key, way if net.systems[key.system].owner == net.target.owner else [])
    for key in stocked:
        if key.kind != "notes" and key not in (*hidden, *net.job.heading):
            _add_clue(roller, roads, key, [])
    _repeat_clues(roller, roads, [*hidden, *net.job.heading])


def _locks(roller: Roller, net: NetPlan) -> Iterator[tuple[KeyKind, SystemPlan, str, str]]:
    target, locks, kinds = net.target, content.rules().locks, content.system_tables().kinds
    for system in (target, *(each for each in net.systems.values() if each.keeper and each is not target)):
        yield "password", system, LOGIN, "front-door"
        wants_profile = "watchdog" in system.ice or any(locks[each.lock].counterfeit for each in system.ice.values())
        if wants_profile and roller.at_most(f"a profile for {system.name} is kept", PROFILE_ON):
            yield "profile", system, LOGIN, ""
    if net.prize and net.prize.cipher:
        yield "cipher", target, net.prize.name, ""
    yield from (("driver", system, LOGIN, "") for system in net.systems.values() if system.protocol)
    if roller.at_most("the vault's password is kept", VAULT_KEY_ON):
        yield "password", target, VAULT, "vault-door"
    if "datalock" in target.ice:
        yield "datakey", target, VAULT, "datalock"
    if target.security == "secure" and roller.at_most("an admin key is kept", ADMIN_KEY_ON):
        yield "admin", target, LOGIN, "front-door"
    for link in net.links:
        if link.kind == "camouflaged":
            is_its_own = kinds[net.systems[link.source].kind].second_line == "camouflaged"
            called, caller = (link.source, link.to) if is_its_own else (link.to, link.source)
            yield "address", net.systems[called], "line", caller


def _sort_of(net: NetPlan, key: KeyPlan) -> str:
    """What its papers call it: a Password's key is whatever the lock asks for."""
    return net.systems[key.system].ice[key.opens].lock if key.kind == "password" else key.kind


def _holders(roads: Roads, key: KeyPlan) -> list[SystemPlan]:
    """None is behind the lock that the key opens."""
    kinds, systems = content.system_tables().kinds, roads.net.systems
    return [systems[name] for name in roads.before(key.system) if key.kind in kinds[systems[name].kind].keeps]


def _weight(holder: SystemPlan, locked: SystemPlan, near: set[str]) -> int:
    weight = 1 + OWNER_WEIGHT * (holder.owner == locked.owner) + NEAR_WEIGHT * (holder.name in near)
    return weight if holder.security == "secure" else weight * SOFT_WEIGHT


def _styles(system: SystemPlan) -> tuple[Paper, ...]:
    kind = content.system_tables().kinds[system.kind]
    return () if kind.log == "none" or kind.bare else content.names().clue_papers[kind.papers]


def _owes_a_clue(system: SystemPlan) -> bool:
    return system.side_loot == "clue" and not any(file.clues for file in system.files)


def _add_clue(roller: Roller, roads: Roads, key: KeyPlan, way: list[str]) -> None:
    """Before the lock: on `way` if there is room, else where the side loot is a clue, else anywhere."""
    net = roads.net
    before = [net.systems[name] for name in roads.before(key.system) if name != key.kept_at]
    for wanted in (lambda each: each.name in way, _owes_a_clue, lambda each: each.security != "secure"):
        if places := [system for system in before if wanted(system) and _unused(_styles(system), system)]:
            fewest = min(len(system.files) for system in places)
            place = roller.pick("clue", [system for system in places if len(system.files) == fewest], "name")
            _add_paper(roller, net, place, _styles(place), key).clues.append(key)
            return
    net.job.heading.append(key)


def _repeat_clues(roller: Roller, roads: Roads, keys: list[KeyPlan]) -> None:
    """A system whose side loot is a clue, and that has none yet, tells of a key that the job could use."""
    for system in filter(_owes_a_clue, roads.net.systems.values()):
        useful = [key for key in keys if key.kept_at != system.name and system.name in roads.before(key.system)]
        if useful and _unused(_styles(system), system):
            key = roller.stream.pick(useful)
            _add_paper(roller, roads.net, system, _styles(system), key).clues.append(key)


def _unused(papers: tuple[Paper, ...], system: SystemPlan) -> list[Paper]:
    taken = system.names_taken()
    return [paper for paper in papers if paper.name not in taken]


def _add_paper(roller: Roller, net: NetPlan, system: SystemPlan, papers: tuple[Paper, ...], key: KeyPlan) -> FilePlan:
    names, paper, holder = content.names(), roller.stream.pick(_unused(papers, system)), net.systems[key.kept_at]
    what = names.key_phrases[_sort_of(net, key)].format(door=key.door, system=key.system)
    staff = system.resident or roller.stream.pick(names.staff)
    text = paper.text.format(what=what, staff=staff, holder=holder.name, city=holder.city)
    # A clue is there for anyone who gets as far as the main floor.
    area, grade = (system.area_or_floor(VAULT), "confidential") if system is holder else (FLOOR, "open")
    system.files.append(FilePlan(paper.name, paper.label, area, text, grade=grade))
    return system.files[-1]
