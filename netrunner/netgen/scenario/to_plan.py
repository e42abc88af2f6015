"""Turns a scenario into a plan: looks up every name, fills in every default, and expands the patterns."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, partial
from typing import Any

from attrs import asdict, evolve, frozen

from netrunner import content
from netrunner.content.nets import Role
from netrunner.content.toml_schema import BadFileError, PastLimitError, unknown
from netrunner.core.fields import copy_fields
from netrunner.core.text import without_joiners
from netrunner.netgen import plan
from netrunner.netgen.defences import guard_line
from netrunner.netgen.plan import (
    AREAS,
    HOME,
    DevicePlan,
    FilePlan,
    JobPlan,
    KeyPlan,
    LinkPlan,
    NetPlan,
    OpponentPlan,
    PiecePlan,
    SystemPlan,
    ice_programs,
)
from netrunner.netgen.scenario import default_draws, schema
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, FileKind
from netrunner.rules.deck.components import Copy

MOST_SYSTEMS = MOST_OPPONENTS = 2000
MOST_ICE = 200
_SMALL_FILE_MS = 1000
_GATE_KEYS = {"password": "password", "admin": "password", "datakey": "datakey"}


@frozen
class _Locks:
    """What a key to one system may open. It is worked out once, since a system may have any number of keys."""

    gates: dict[str, dict[str, str | None]]
    """For each sort of gate, its roles with what they guard. The login comes first."""
    lines: Collection[str]
    file: str
    """The file that a cipher or a Datakey protects."""


def expand(typed: schema.Scenario) -> NetPlan:
    for place, most in (("systems", MOST_SYSTEMS), ("opponents", MOST_OPPONENTS)):
        if len(getattr(typed, place)) > most:
            raise PastLimitError(place, f"a net has at most {most:,} {place}. Remove some.")
    net = NetPlan(typed.tier, JobPlan(**_given(typed.job)))
    job, systems = net.job, {HOME: schema.SystemTable("Home", owner="You"), **typed.systems}
    away = dict.fromkeys(each for each in systems if each != HOME)
    for key in ("system", "backup", "briefed", "fence", "mirror", "subscriber"):
        if (name := getattr(job, key)) is not None:
            look_up(f"job.{key}", name, "system", away, suggests=lambda each: each != job.system)
    job.cues = [(cue.system, cue.device, cue.after_ms) for cue in typed.job.cues]
    job.schedule = sorted(typed.job.schedule, key=lambda beat: beat.at_ms)
    net.systems = {name: _system_plan(net, name, each) for name, each in systems.items()}
    _spell_alike(net)
    if job.subscriber and job.subscriber not in net.target.subscribers:
        net.target.subscribers.append(job.subscriber)
    _link(net, typed)
    _hand_out_keys(net, typed)
    default_draws.fill(net, typed.luck)
    data_files = {
        name: dict.fromkeys(file.name for file in net.systems[name].files if file.kind == "data") for name in away
    }
    net.opponents = [_opponent(net, name, each, data_files) for name, each in typed.opponents.items()]
    return net


def look_up(place: str, name: str, sort: str, known: Collection[str], suggests: Callable[[str], object] = bool) -> str:
    """Returns the name if it is known, or raises BadFileError with a suggestion for which `suggests` is true."""
    if name not in known:
        raise unknown(place, name, sort, filter(suggests, known))
    return name


def _spell_alike(net: NetPlan) -> None:
    """Gives one spelling to owners, and to cities, whose names differ only in zero-width joiners."""
    spellings = dict[str, str]()
    for system in net.systems.values():
        system.owner = spellings.setdefault(without_joiners(system.owner), system.owner)
        system.city = spellings.setdefault(without_joiners(system.city), system.city)


def _typed_links(typed: schema.Scenario) -> Iterator[tuple[str, schema.LinkTable]]:
    """Each link with its place in the file. One comes twice if two systems list each other."""
    for number, link in enumerate(typed.links, start=1):
        yield f"links[{number}]", link
    for name, system in typed.systems.items():
        yield from ((f"systems.{name}.links", schema.LinkTable(other, name)) for other in system.links)


def _link(net: NetPlan, typed: schema.Scenario) -> None:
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
            net.links.append(LinkPlan(link.from_, **_given(link, "from_")))
            if net.links[-1].kind != "open" and (link.from_, link.to) not in guarded:
                source = net.systems[link.from_]
                # The new piece takes the place of any that has its name.
                if replaced := source.ice.get(f"line-{link.to}"):
                    guarded.discard((link.from_, replaced.line_to))
                guard_line(source, net.links[-1])


def _hand_out_keys(net: NetPlan, typed: schema.Scenario) -> None:
    files = {(name, each): file for name, system in typed.systems.items() for each, file in system.files.items()}
    holders = {key: name for (name, _), file in files.items() for key in file.keys}
    holders |= dict.fromkeys(typed.job.held, HOME)
    lines = net.all_lines()
    locks = {name: _locks_of(net, system, dict(lines[name])) for name, system in net.systems.items()}
    keys = {name: _key(locks, f"keys.{name}", each, holders.get(name)) for name, each in typed.keys.items()}

    def named(place: str, names: tuple[str, ...]) -> list[KeyPlan]:
        return [keys[look_up(place, name, "key", keys)] for name in names]

    plans = {(system.name, file.name): file for system in net.systems.values() for file in system.files}
    for (system, name), file in files.items():
        plan, place = plans[system, name], f"systems.{system}.files.{name}"
        plan.keys, plan.clues = named(f"{place}.keys", file.keys), named(f"{place}.clues", file.clues)
    net.job.heading, net.job.held = named("job.heading", typed.job.heading), named("job.held", typed.job.held)


def _locks_of(net: NetPlan, system: SystemPlan, lines: Collection[str]) -> _Locks:
    pieces = sorted(system.ice.values(), key=lambda piece: piece.guards != FLOOR)
    gates = {
        gate: {piece.role: piece.guards for piece in pieces if content.programs()[piece.program].gate == gate}
        for gate in _GATE_KEYS.values()
    }
    return _Locks(gates, lines, next((file.name for file in system.files if file.kind != "paper"), net.job.file))


def _key(locks: dict[str, _Locks], place: str, typed: schema.KeyTable, holder: str | None) -> KeyPlan:
    own = locks[look_up(f"{place}.system", typed.system, "system", locks)]
    if (kept_at := typed.kept_at or holder) is None:
        raise BadFileError(place, "nothing holds this key. Name it in the `keys` of a file, or in `job.held`.")
    opens, door = "", own.file if typed.kind == "cipher" else LOGIN
    if gate := _GATE_KEYS.get(typed.kind):
        gates = own.gates[gate]
        role = typed.opens or next(iter(gates), gate)
        opens = look_up(f"{place}.opens", role, f"{gate} gate on {typed.system} called", gates)
        door = own.file if gates[opens] == "prize" else plan.door_to(gates[opens])
    elif typed.kind == "address":
        opens, door = look_up(f"{place}.opens", typed.opens or "", f"line from {typed.system} to", own.lines), "line"
    kept_at = look_up(f"{place}.kept_at", kept_at, "system", locks)
    return KeyPlan(typed.kind, typed.system, typed.door or door, opens, kept_at, typed.strength)


def _opponent(
    net: NetPlan, name: str, typed: schema.OpponentTable, away: Mapping[str, Collection[str]]
) -> OpponentPlan:
    """`away` has each system but home, with the names of its data files."""
    place, kind = f"opponents.{name}", content.opponents().kinds[typed.kind]
    system = net.systems[look_up(f"{place}.system", typed.system or net.job.system, "system", away)]
    avatar = typed.avatar or content.opponents().pools[kind.names].avatars[0]
    areas = system.areas if kind.side == "staff" else AREAS
    area = look_up(f"{place}.area", typed.area, "area", areas) if typed.area else ""
    if kind.side == "staff":
        temper, tuning = typed.temper if kind.mind == "sysop" else "", (typed.delay_ms, typed.skill, typed.phase_ms)
        return OpponentPlan(typed.kind, name, system.name, area, temper, avatar, None, "", "", *tuning, typed.mod)
    if typed.beside is None:
        raise BadFileError(f"{place}.beside", "this is missing. Name the system that his home is linked to.")
    beside = look_up(f"{place}.beside", typed.beside, "system", away)
    drop = look_up(f"{place}.drop", typed.drop or beside, "system", away)
    wanted = typed.file or net.job.file
    look_up(f"{place}.file", wanted, f"data file on {system.name} called", away[system.name])
    file = None if (system.name, wanted) == (net.job.system, net.job.file) else wanted
    return OpponentPlan(typed.kind, name, system.name, "", typed.kit, avatar, file, beside, drop, mod=typed.mod)


def _given(typed: Any, *left_out: str) -> dict[str, Any]:
    """The values of a scenario's table, without those that are None."""
    values = asdict(typed, recurse=False).items()
    return {key: value for key, value in values if value is not None and key not in left_out}


def _system_plan(net: NetPlan, name: str, typed: schema.SystemTable) -> SystemPlan:
    place, job, tier = f"systems.{name}", net.job, content.tiers()[net.tier]
    if len(typed.ice) > MOST_ICE:
        raise PastLimitError(f"{place}.ice", f"a system has at most {MOST_ICE} pieces of ice. Split it in two.")
    kind = HOME if name == HOME else typed.kind
    if kind == HOME != name:
        raise BadFileError(f"{place}.kind", "only `home` is of this kind. Try `personal`.")
    defaults: dict[str, Any] = {
        "security": content.system_tables().kinds[kind].security[0],
        "owner": typed.label,
        "complexity": tier.complexity,
        "phase_ms": tier.phase_ms,
        "ice_skill": tier.ice_skill,
    }
    given = _given(typed, "kind", "links", "ice", "files", "devices", "areas")
    lists: dict[str, Any] = {key: list(value) for key, value in given.items() if isinstance(value, tuple)}
    system = SystemPlan(name, kind=kind, **defaults | given | lists)
    prize = {job.mirror: f"{job.file}-copy", job.system: job.file}.get(name) if content.jobs()[job.kind].prize else None
    files = typed.files if not prize or prize in typed.files else {prize: schema.FileTable(job.prize), **typed.files}
    system.files = [_file(net, system, each, file, is_prize=each == prize) for each, file in files.items()]
    system.devices = [DevicePlan(each, **_given(device)) for each, device in typed.devices.items()]
    _add_ice(system, typed)
    system.areas = typed.areas or _areas_in_use(system)
    return system


def _file(net: NetPlan, system: SystemPlan, name: str, typed: schema.FileTable, *, is_prize: bool) -> FilePlan:
    """Its keys and clues are added once every system is known."""
    job, file = content.jobs()[net.job.kind], FilePlan(name, typed.label, FLOOR)
    if is_prize and job.prize:
        file.area, file.kind, file.edits = FLOOR if system.security == "public" else VAULT, job.prize, job.edits
        file.download_ms = content.tiers()[net.tier].download_ms * job.prize_percent // 100
    file = evolve(file, **_given(typed, "keys", "clues"))
    file.program = Copy(**_given(typed.program), found=True) if typed.program else None
    if not is_prize:
        file.kind = typed.kind or _implied_kind(file)
        if typed.download_ms is None and file.kind != "paper":
            file.download_ms = _SMALL_FILE_MS
    return file


def _implied_kind(file: FilePlan) -> FileKind:
    if file.mod:
        return "mod"
    if file.program or file.exploit:
        return "program" if file.program else "exploit"
    return "record" if file.edits else "data" if file.download_ms or file.value else "paper"


def _add_ice(system: SystemPlan, typed: schema.SystemTable) -> None:
    book, pieces = content.pattern_book(), dict(typed.ice)
    for pattern in (book.patterns[name] for name in dict.fromkeys(system.patterns)):
        pieces |= {role: schema.PieceTable() for role in pattern.roles if role not in pieces}
        system.wires += [wire for wire in pattern.wires if wire not in system.wires]
    system.ice = {role: _piece(system, role, piece, typed.areas) for role, piece in pieces.items()}
    if system.security != "public" and all(piece.guards != FLOOR for piece in system.ice.values()):
        system.ice = {"front-door": _piece(system, "front-door", schema.PieceTable(), typed.areas), **system.ice}


def _piece(system: SystemPlan, name: str, typed: schema.PieceTable, areas: tuple[str, ...] | None) -> PiecePlan:
    """A piece that is named after a role or a program takes its defaults from that."""
    role, given = roles().get(name), _given(typed)
    if typed.program and (role is None or role.program != typed.program):
        role = Role(typed.program, (FLOOR,))
    if role is None:
        error = unknown(f"systems.{system.name}.ice.{name}", name, "role or ice", roles())
        raise BadFileError(error.place, f"{error.problem} Or give it a `program`.")
    is_on_a_line = "line_to" in given and content.programs()[role.program].gate
    guards = given.get("guards", "line" if is_on_a_line else role.guards)
    usual = LOGIN if guards == FLOOR else FLOOR if guards in AREAS else role.areas[0]
    is_there = usual in areas if areas else system.security != "public"
    defaults = {"role": name, "area": usual if is_there else FLOOR, "skill": system.ice_skill, "guards": guards}
    return copy_fields(PiecePlan, role, **defaults | given)


@cache
def roles() -> dict[str, Role]:
    """The patterns' roles, and a plain one for each kind of ice."""
    return {name: Role(name, (FLOOR,)) for name in ice_programs()} | content.pattern_book().roles


def _areas_in_use(system: SystemPlan) -> tuple[str, ...]:
    used = [FLOOR] if system.security == "public" else [LOGIN, FLOOR]
    used += [each.area for things in (system.files, system.devices) for each in things]
    used += [area for piece in system.ice.values() for area in (piece.area, piece.guards or FLOOR)]
    return tuple(area for area in AREAS if area in used)
