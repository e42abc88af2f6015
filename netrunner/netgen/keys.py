"""Places keys in the systems that would keep them, and a clue to each."""

from collections.abc import Iterator

from netrunner import content
from netrunner.content.nets import Paper
from netrunner.netgen import proof
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import HOME, FilePlan, KeyPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, KeyKind

OWNER_WEIGHT, NEAR_WEIGHT, SOFT_WEIGHT = 5, 4, 3
"""Fetching a key must not take longer than forcing its gate, so most lie beside the way, behind one Password."""
PROFILE_ON, VAULT_KEY_ON, ADMIN_KEY_ON = 11, 11, 8


def place(rng: LoggedRng, paths: Pathfinder) -> None:
    """The target's login key comes first in the heading, and then any that the job cannot be done without."""
    net = paths.net
    stocked = [key for system in net.systems.values() for file in system.files for key in file.keys]
    net.job.heading.clear()
    way, hidden = paths.cheapest(HOME, net.job.system), list[KeyPlan]()
    near = {name for step in way for name in paths.calls[step]}
    for kind, system, door, opens in _keys_wanted(rng, net):
        key = KeyPlan(kind, system.name, door, opens, "")
        papers = content.names().key_papers[_paper_kind(net, key)]
        # The way that forces the login would be no different from the way that fetches its key.
        shunned = proof.itinerary(paths, []) if net.is_login(key) and not net.job.cues else [opens]
        holders = [each for each in _holders(paths, key) if each.name not in shunned]
        if holders := [each for each in holders if _unused(papers, each)]:
            weighted = [each for each in holders for _ in range(_weight(each, system, near))]
            holder = rng.pick(f"keeper of the {door} {kind} of {system.name}", weighted, "name")
            key = KeyPlan(kind, system.name, door, opens, holder.name)
            _add_paper(rng, net, holder, papers, key).keys.append(key)
            (net.job.heading if net.is_login(key) or net.is_vital(key) else hidden).append(key)
    for key in hidden:
        _add_clue(rng, paths, key, way if net.systems[key.system].owner == net.target.owner else [])
    for key in stocked:
        if key.kind != "notes" and key not in (*hidden, *net.job.heading):
            _add_clue(rng, paths, key, [])
    _repeat_clues(rng, paths, [*hidden, *net.job.heading])


def _keys_wanted(rng: LoggedRng, net: NetPlan) -> Iterator[tuple[KeyKind, SystemPlan, str, str]]:
    target, locks = net.target, content.rules().locks
    for system in (target, *(each for each in net.systems.values() if each.keeper and each is not target)):
        yield "password", system, LOGIN, "front-door"
        wants_profile = "watchdog" in system.ice or any(locks[each.lock].counterfeit for each in system.ice.values())
        if wants_profile and rng.at_most(f"a profile for {system.name} is kept", PROFILE_ON):
            yield "profile", system, LOGIN, ""
    if net.prize and net.prize.cipher:
        yield "cipher", target, net.prize.name, ""
    yield from (("driver", system, LOGIN, "") for system in net.systems.values() if system.protocol)
    if rng.at_most("the vault's password is kept", VAULT_KEY_ON):
        yield "password", target, VAULT, "vault-door"
    if "datalock" in target.ice:
        yield "datakey", target, VAULT, "datalock"
    if target.security == "secure" and rng.at_most("an admin key is kept", ADMIN_KEY_ON):
        yield "admin", target, LOGIN, "front-door"
    for link in net.links:
        if link.kind == "camouflaged":
            is_its_own = net.systems[link.source].row.second_line == "camouflaged"
            called, caller = (link.source, link.to) if is_its_own else (link.to, link.source)
            yield "address", net.systems[called], "line", caller


def _paper_kind(net: NetPlan, key: KeyPlan) -> str:
    """The kind of paper that holds a key. For a Password, that is its kind of lock."""
    return net.systems[key.system].ice[key.opens].lock if key.kind == "password" else key.kind


def _holders(paths: Pathfinder, key: KeyPlan) -> list[SystemPlan]:
    """The systems that could keep a key, none of which is behind its lock."""
    return [system for system in paths.systems_before(key.system) if key.kind in system.row.keeps]


def _weight(holder: SystemPlan, locked: SystemPlan, near: set[str]) -> int:
    weight = 1 + OWNER_WEIGHT * (holder.owner == locked.owner) + NEAR_WEIGHT * (holder.name in near)
    return weight if holder.security == "secure" else weight * SOFT_WEIGHT


def _clue_papers(system: SystemPlan) -> tuple[Paper, ...]:
    return () if system.row.log == "none" or system.row.bare else content.names().clue_papers[system.row.papers]


def _needs_clue(system: SystemPlan) -> bool:
    return system.side_loot == "clue" and not any(file.clues for file in system.files)


def _add_clue(rng: LoggedRng, paths: Pathfinder, key: KeyPlan, way: list[str]) -> None:
    """Puts a clue before the key's lock: on `way` if possible, else where the side loot is a clue, else anywhere."""
    net = paths.net
    before = [system for system in paths.systems_before(key.system) if system.name != key.kept_at]
    for wanted in (lambda each: each.name in way, _needs_clue, lambda each: each.security != "secure"):
        if places := [system for system in before if wanted(system) and _unused(_clue_papers(system), system)]:
            fewest = min(len(system.files) for system in places)
            holder = rng.pick("clue", [system for system in places if len(system.files) == fewest], "name")
            _add_paper(rng, net, holder, _clue_papers(holder), key).clues.append(key)
            return
    net.job.heading.append(key)


def _repeat_clues(rng: LoggedRng, paths: Pathfinder, keys: list[KeyPlan]) -> None:
    """Gives each system whose side loot is a clue, and which has none yet, a clue to one of the keys."""
    for system in filter(_needs_clue, paths.net.systems.values()):
        useful = [key for key in keys if key.kept_at != system.name and system.name in paths.before(key.system)]
        if useful and _unused(_clue_papers(system), system):
            key = rng.stream.pick(useful)
            _add_paper(rng, paths.net, system, _clue_papers(system), key).clues.append(key)


def _unused(papers: tuple[Paper, ...], system: SystemPlan) -> list[Paper]:
    taken = system.names_taken()
    return [paper for paper in papers if paper.name not in taken]


def _add_paper(rng: LoggedRng, net: NetPlan, system: SystemPlan, papers: tuple[Paper, ...], key: KeyPlan) -> FilePlan:
    names, paper, holder = content.names(), rng.stream.pick(_unused(papers, system)), net.systems[key.kept_at]
    what = names.key_phrases[_paper_kind(net, key)].format(door=key.door, system=key.system)
    staff = system.resident or rng.stream.pick(names.staff)
    text = paper.text.format(what=what, staff=staff, holder=holder.name, city=holder.city)
    # A clue is there for anyone who gets as far as the main floor.
    area, grade = (system.area_or_floor(VAULT), "confidential") if system is holder else (FLOOR, "open")
    system.files.append(FilePlan(paper.name, paper.label, area, text, grade=grade))
    return system.files[-1]
