"""Keys, the papers that hold them, and what tells the player where they are."""

from netrunner import content
from netrunner.content.nets import Holding, Paper
from netrunner.netgen.plan import FilePlan, KeyPlan, MisfitError, NetPlan, SystemPlan, door_to
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, LOGIN, VAULT

NOTES_EDGE = 3


def key_of(net: NetPlan, holder: SystemPlan, holding: Holding, about: SystemPlan) -> KeyPlan | None:
    if holding.key is None:
        return None
    if holding.key == "address":
        return KeyPlan("address", about.name, "line", holder.name, holder.name)
    guards = content.pattern_book().roles[holding.opens].guards if holding.opens else None
    door = {"cipher": net.job.file, "datakey": VAULT}.get(holding.key) or door_to(guards)
    strength = NOTES_EDGE if holding.key == "notes" else 0
    return KeyPlan(holding.key, about.name, door, holding.opens, holder.name, strength)


def unused(net: NetPlan, papers: tuple[Paper, ...]) -> list[Paper]:
    """No paper comes twice in a net."""
    taken = {file.name for system in net.systems.values() for file in system.files}
    return [paper for paper in papers if paper.name not in taken]


def write(
    rng: LoggedRng, net: NetPlan, system: SystemPlan, papers: tuple[Paper, ...], key: KeyPlan | None, about: SystemPlan
) -> Paper:
    """One of the papers, filled in. With none to choose from, one that suits the key."""
    names, sort = content.names(), _sort_of(net, key) if key else ""
    if not (free := unused(net, papers or names.key_papers[sort])):
        raise MisfitError
    paper, staff = rng.stream.pick(free), system.resident or rng.stream.pick(names.staff)
    what = names.key_phrases.get(sort, "").format(door=key.door if key else LOGIN, system=key and key.system)
    text = paper.text.format(what=what, staff=staff, system=about.name, holder=about.name, city=about.city)
    return paper._replace(text=text)


def _sort_of(net: NetPlan, key: KeyPlan) -> str:
    """The key to a Password of the target goes by its kind of lock."""
    gate = net.target.ice[key.opens] if (key.kind, key.system) == ("password", net.job.system) else None
    return gate.lock if gate else key.kind


def brief(rng: LoggedRng, net: NetPlan) -> None:
    """The briefing places the login's key, and any that the job needs. With no map, clues place the rest."""
    placed = [key for system in net.systems.values() for file in system.files for key in file.keys]
    net.job.heading = [*filter(net.is_login, placed), *filter(net.is_vital, placed)]
    for key in () if net.job.charted else placed:
        holder = net.systems[key.kept_at]
        earlier = [each for each in net.systems.values() if 0 < (each.band or 0) < (holder.band or 0)]
        places = [each for each in earlier if unused(net, _clue_papers(each))]
        if places and key not in net.job.heading and key.kind not in ("notes", "address"):
            system = rng.pick("clue", places, "name")
            paper = write(rng, net, system, _clue_papers(system), key, holder)
            system.files.append(FilePlan(paper.name, paper.label, FLOOR, paper.text, clues=[key], grade="open"))


def _clue_papers(system: SystemPlan) -> tuple[Paper, ...]:
    return () if system.row.log == "none" else content.names().clue_papers[system.row.papers]
