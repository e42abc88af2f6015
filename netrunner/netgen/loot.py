"""Fills systems with what the job does not need: each kind's own files and devices, and side loot."""

from netrunner import content
from netrunner.content.nets import Holding
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import DevicePlan, FilePlan, KeyPlan, NetPlan, SystemPlan, copy_fields
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import CONTROL, FLOOR, LOGIN, VAULT
from netrunner.rules.deck.components import Copy

MOST_NOTES = 3


def fill(rng: LoggedRng, paths: Pathfinder, system: SystemPlan) -> None:
    net, tables = paths.net, content.system_tables()
    if system is net.target:
        names = ["richer"]
    else:
        names = [name for name, on in system.row.holds if rng.at_most(f"it holds {name}", on)]
        if system.security != "public" and not system.row.bare:
            system.side_loot = rng.table("side loot", tables.loot_table)
            names.append(system.side_loot)
    for holding in (content.holdings()[name] for name in names if name in content.holdings()):
        # What needs a vault or a login to guard it is not left where there is neither.
        is_exposed = system.security == "public" and (holding.inner or holding.kind != "paper")
        is_misplaced = holding.grade == "top-secret" and VAULT not in system.areas
        if holding.tier > net.tier or is_exposed or is_misplaced:
            continue
        about = _subject(rng, paths, system, holding)
        if holding.about and about is None:
            continue
        if holding.device:
            _add_device(rng, system, holding, holding.device, about)
        else:
            _add_file(rng, net, system, holding, about)


def _subject(rng: LoggedRng, paths: Pathfinder, system: SystemPlan, holding: Holding) -> SystemPlan | None:
    """Picks the system that a holding is about, from the first group that has one. A key is never behind its lock."""
    if holding.about is None:
        return None
    net, landmarks = paths.net, content.system_tables().landmarks
    guarded = [each for each in net.systems.values() if each.security != "public" and each is not net.target]
    sorts = {
        "target": [[net.target]],
        "office": [[net.systems[net.job.office]]],
        "front": [[net.systems[net.job.front]]],
        "sibling": [[each for each in guarded if each.owner == owner] for owner in (system.owner, net.target.owner)],
        "landmark": [[each for each in net.systems.values() if each.kind in landmarks]],
    }[holding.about]
    for sort in sorts if holding.about in ("target", "office") else (*sorts, guarded):
        others = [each for each in sort if each is not system]
        if choices := [each for each in others if not holding.key or system.name in paths.before(each.name)]:
            return rng.pick(f"its {holding.about}", choices, "name")
    return None


def _add_device(rng: LoggedRng, system: SystemPlan, holding: Holding, kind: str, about: SystemPlan | None) -> None:
    if all(device.kind != kind for device in system.devices):
        name, label = rng.stream.pick(content.devices()[kind].names)
        area = system.area_or_floor(CONTROL if holding.inner else FLOOR)
        system.devices.append(DevicePlan(name, label, kind, area, holding.grade, about.name if about else None))


def _add_file(rng: LoggedRng, net: NetPlan, system: SystemPlan, holding: Holding, about: SystemPlan | None) -> None:
    # Encrypted cargo is referred to by its file's name, so that name must be unique in the net.
    neighbours = [system] if holding.cipher_edge is None else net.systems.values()
    taken = [name for each in neighbours for name in each.names_taken()]
    papers = [paper for paper in holding.papers if paper.name not in taken]
    if not papers:
        return
    tier, paper, subject = content.tiers()[net.tier], rng.stream.pick(papers), about or system
    staff = system.resident or rng.stream.pick(content.names().staff)
    file = copy_fields(
        FilePlan,
        holding,
        name=paper.name,
        label=paper.label,
        area=system.area_or_floor(VAULT if holding.inner else FLOOR),
        text=paper.text.format(staff=staff, system=subject.name, city=subject.city),
        download_ms=tier.download_ms * holding.download_percent // 100,
        value=tier.pay * holding.pay_percent // 100,
        state="deleted" if holding.deleted else "intact",
        cipher=0 if holding.cipher_edge is None else tier.complexity + holding.cipher_edge,
        addresses=(about.name,) if about and not holding.key else (),
    )
    if holding.key:
        opens = "front-door" if holding.key in ("password", "admin") else ""
        strength = rng.between("worth of the notes", 1, MOST_NOTES) if holding.key == "notes" else 0
        file.keys.append(KeyPlan(holding.key, subject.name, LOGIN, opens, system.name, strength))
    if holding.kind == "program":
        copy = _program(rng, net.tier, holding)
        label = f"{content.programs()[copy.program].label} {copy.skill}"
        file.label, file.program = f"{label}, prerelease" if copy.age_months < 0 else label, copy
    system.files.append(file)


def _program(rng: LoggedRng, tier: int, holding: Holding) -> Copy:
    row, programs = content.tiers()[tier], content.programs()
    most = content.gear().decks[row.deck].complexity
    kinds = (name for name, program in programs.items() if program.side == "decker" and program.category)
    fitting = [name for name in kinds if programs[name].tier <= tier and programs[name].complexity <= most]
    name = rng.pick("program", fitting)
    skill = row.program_skill + programs[name].skill_shift + holding.program_edge
    age_months = content.rules().prerelease_months if rng.at_most("prerelease", holding.prerelease_on) else 0
    return Copy(name, min(skill, programs[name].skill_cap or skill), age_months, found=True)
