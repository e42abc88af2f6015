"""From a scenario to a plan: every name looked up, and every default filled in."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial

from attrs import frozen

from netrunner import content
from netrunner.content.toml_schema import BadFileError, PastLimitError, unknown
from netrunner.core.text import without_joiners
from netrunner.netgen.defences import guard_line
from netrunner.netgen.plan import HOME, JobPlan, KeyPlan, LinkPlan, NetPlan, OpponentPlan, SystemPlan
from netrunner.netgen.scenario import shape
from netrunner.netgen.scenario.systems import given_fields, system_plan
from netrunner.protocol.actions import as_name
from netrunner.protocol.view import FLOOR, LOGIN

MOST_SYSTEMS = MOST_OPPONENTS = 2000
_GATE_KEYS = {"password": "password", "admin": "password", "datakey": "datakey"}


@frozen
class _Locks:
    """What a key to one system may open. It is worked out once, since a system may have any number of keys."""

    gates: dict[str, dict[str, str | None]]
    """For each sort of gate, its roles with what they guard. The login comes first."""
    lines: Collection[str]
    file: str
    """The one that a cipher or a Datakey protects."""


def expand(typed: shape.Scenario) -> NetPlan:
    for place, most in (("systems", MOST_SYSTEMS), ("opponents", MOST_OPPONENTS)):
        if len(getattr(typed, place)) > most:
            raise PastLimitError(place, f"a net has at most {most:,} {place}. Remove some.")
    job, systems = typed.job, {HOME: shape.System("Home", owner="You"), **typed.systems}
    away = dict.fromkeys(each for each in systems if each != HOME)
    for key in ("system", "backup", "briefed", "fence", "mirror", "subscriber"):
        if (name := getattr(job, key)) is not None:
            look_up(f"job.{key}", name, "system", away, suggests=lambda each: each != job.system)
    net = NetPlan(typed.tier, JobPlan(**given_fields(job)))
    net.job.cues = [(cue.system, cue.device, cue.after_ms) for cue in job.cues]
    prizes = {job.mirror: f"{net.job.file}-copy", job.system: net.job.file} if content.jobs()[job.kind].prize else {}
    net.systems = {
        name: system_plan(name, each, typed.tier, job, prizes.get(name, "")) for name, each in systems.items()
    }
    _spell_alike(net)
    if job.subscriber and job.subscriber not in net.target.subscribers:
        net.target.subscribers.append(job.subscriber)
    _link(net, typed)
    _hand_out_keys(net, typed)
    data_files = {
        name: dict.fromkeys(file.name for file in net.systems[name].files if file.kind == "data") for name in away
    }
    net.opponents = [_opponent(net, name, each, data_files) for name, each in typed.opponents.items()]
    return net


def look_up(place: str, name: str, sort: str, known: Collection[str], suggests: Callable[[str], object] = bool) -> str:
    """`suggests` leaves out of the message the names that would be refused for another reason."""
    if name not in known:
        raise unknown(place, name, sort, filter(suggests, known))
    return name


def _spell_alike(net: NetPlan) -> None:
    """A joiner cannot be seen, so it does not make two owners, or two cities, out of one."""
    spellings = dict[str, str]()
    for system in net.systems.values():
        system.owner = spellings.setdefault(without_joiners(system.owner), system.owner)
        system.city = spellings.setdefault(without_joiners(system.city), system.city)


def _typed_links(typed: shape.Scenario) -> Iterator[tuple[str, shape.Link]]:
    """Two systems may each list the other."""
    for number, link in enumerate(typed.links, start=1):
        yield f"links[{number}]", link
    for name, system in typed.systems.items():
        yield from ((f"systems.{name}.links", shape.Link(other, name)) for other in system.links)


def _link(net: NetPlan, typed: shape.Scenario) -> None:
    joined = set[frozenset[str]]()
    guarded = {(name, piece.line_to) for name, system in net.systems.items() for piece in system.ice.values()}

    def is_free(this: str, that: str) -> bool:
        return this != that and frozenset((this, that)) not in joined

    for place, link in _typed_links(typed):
        for end, other in ((link.from_, link.to), (link.to, link.from_)):
            look_up(place, end, "system", net.systems, suggests=partial(is_free, other))
        ends = frozenset((link.from_, link.to))
        if len(ends) == 1 or (ends in joined and place.startswith("links")):
            raise BadFileError(place, "a link joins two different systems, and only once. Remove this one.")
        if ends not in joined:
            joined.add(ends)
            net.links.append(LinkPlan(link.from_, link.to, link.miles, link.hops, link.kind, link.carrier, link.delay))
            if link.kind != "open" and (link.from_, link.to) not in guarded:
                source = net.systems[link.from_]
                # The new piece takes the place of any that has its name.
                if replaced := source.ice.get(f"line-{link.to}"):
                    guarded.discard((link.from_, replaced.line_to))
                guard_line(source, net.links[-1])


def _hand_out_keys(net: NetPlan, typed: shape.Scenario) -> None:
    files = [
        (net.systems[name], each, file) for name, system in typed.systems.items() for each, file in system.files.items()
    ]
    holders = {key: system.name for system, _, file in files for key in file.keys} | dict.fromkeys(typed.job.held, HOME)
    lines = net.all_lines()
    locks = {name: _locks_of(net, system, dict(lines[name])) for name, system in net.systems.items()}
    keys = {name: _key(locks, f"keys.{name}", each, holders.get(name)) for name, each in typed.keys.items()}

    def named(place: str, names: tuple[str, ...]) -> list[KeyPlan]:
        return [keys[look_up(place, name, "key", keys)] for name in names]

    plans = {(system.name, file.name): file for system in net.systems.values() for file in system.files}
    for system, name, file in files:
        plan, place = plans[system.name, name], f"systems.{system.name}.files.{name}"
        plan.keys, plan.clues = named(f"{place}.keys", file.keys), named(f"{place}.clues", file.clues)
    net.job.heading, net.job.held = named("job.heading", typed.job.heading), named("job.held", typed.job.held)


def _locks_of(net: NetPlan, system: SystemPlan, lines: Collection[str]) -> _Locks:
    pieces = sorted(system.ice.values(), key=lambda piece: piece.guards != FLOOR)
    gates = {
        gate: {piece.role: piece.guards for piece in pieces if content.programs()[piece.program].gate == gate}
        for gate in _GATE_KEYS.values()
    }
    return _Locks(gates, lines, next((file.name for file in system.files if file.kind != "paper"), net.job.file))


def _key(locks: dict[str, _Locks], place: str, typed: shape.Key, holder: str | None) -> KeyPlan:
    own = locks[look_up(f"{place}.system", typed.system, "system", locks)]
    if (kept_at := typed.kept_at or holder) is None:
        raise BadFileError(place, "nothing holds this key. Name it in the `keys` of a file, or in `job.held`.")
    opens, door = "", own.file if typed.kind == "cipher" else LOGIN
    if gate := _GATE_KEYS.get(typed.kind):
        gates = own.gates[gate]
        role = typed.opens or next(iter(gates), gate)
        opens = look_up(f"{place}.opens", role, f"{gate} gate on {typed.system} called", gates)
        door = own.file if gates[opens] == "prize" else door_to(gates[opens])
    elif typed.kind == "address":
        opens, door = look_up(f"{place}.opens", typed.opens or "", f"line from {typed.system} to", own.lines), "line"
    kept_at = look_up(f"{place}.kept_at", kept_at, "system", locks)
    return KeyPlan(typed.kind, typed.system, typed.door or door, opens, kept_at, typed.strength)


def door_to(guarded: str | None) -> str:
    """What a key calls the gate of an area or a line."""
    return guarded if guarded and guarded != FLOOR else LOGIN


def _opponent(net: NetPlan, name: str, typed: shape.Opponent, away: Mapping[str, Collection[str]]) -> OpponentPlan:
    """`away` has each system but home, with the names of its data files."""
    place, kind = f"opponents.{name}", content.opponents().kinds[typed.kind]
    system = net.systems[look_up(f"{place}.system", typed.system or net.job.system, "system", away)]
    avatar = typed.avatar or content.opponents().pools[kind.names].avatars[0]
    areas = system.areas if kind.side == "staff" else shape.AREAS
    area = look_up(f"{place}.area", typed.area, "area", areas) if typed.area else ""
    if kind.side == "staff":
        temper, tuning = typed.temper * (kind.mind == "sysop"), (typed.delay_ms, typed.skill, typed.phase_ms)
        return OpponentPlan(typed.kind, name, system.name, area, temper, avatar, None, "", "", *tuning)
    if typed.beside is None:
        raise BadFileError(f"{place}.beside", "this is missing. Name the system that his home is linked to.")
    beside, drop = (
        look_up(f"{place}.{key}", each, "system", away)
        for key, each in (("beside", typed.beside), ("drop", typed.drop or typed.beside))
    )
    wanted = typed.file or as_name(net.job.prize)
    look_up(f"{place}.file", wanted, f"data file on {system.name} called", away[system.name])
    file = None if (system.name, wanted) == (net.job.system, net.job.file) else wanted
    return OpponentPlan(typed.kind, name, system.name, "", typed.kit, avatar, file, beside, drop)
