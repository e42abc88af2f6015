"""From a scenario to a plan: every name looked up, and every default filled in."""

from collections.abc import Collection, Iterator

from netrunner import content
from netrunner.content.by_hand import BadFileError, unknown
from netrunner.netgen.defences import guard_line
from netrunner.netgen.plan import HOME, JobPlan, KeyPlan, LinkPlan, NetPlan, OpponentPlan, SystemPlan
from netrunner.netgen.scenario import shape
from netrunner.netgen.scenario.systems import given_fields, system_plan
from netrunner.protocol.actions import as_name
from netrunner.protocol.view import FLOOR, LOGIN

MOST_SYSTEMS = MOST_OPPONENTS = 2000
_GATE_KEYS = {"password": "password", "admin": "password", "datakey": "datakey"}


def expand(typed: shape.Scenario) -> NetPlan:
    for place, most in (("systems", MOST_SYSTEMS), ("opponents", MOST_OPPONENTS)):
        if len(getattr(typed, place)) > most:
            raise BadFileError(place, f"a net has at most {most:,} {place}. Remove some.")
    job, systems = typed.job, {HOME: shape.System("Home", owner="You"), **typed.systems}
    for key in ("system", "backup", "briefed", "fence", "mirror", "subscriber"):
        if (name := getattr(job, key)) is not None:
            look_up(f"job.{key}", name, "system", [each for each in systems if each != HOME])
    net = NetPlan(typed.tier, JobPlan(**given_fields(job)))
    net.job.cues = [(cue.system, cue.device, cue.after_ms) for cue in job.cues]
    prizes = {job.mirror: f"{net.job.file}-copy", job.system: net.job.file} if content.jobs()[job.kind].prize else {}
    net.systems = {
        name: system_plan(name, each, typed.tier, job, prizes.get(name, "")) for name, each in systems.items()
    }
    if job.subscriber and job.subscriber not in net.target.subscribers:
        net.target.subscribers.append(job.subscriber)
    _link(net, typed)
    _hand_out_keys(net, typed)
    net.opponents = [_opponent(net, name, each) for name, each in typed.opponents.items()]
    return net


def look_up(place: str, name: str, sort: str, known: Collection[str]) -> str:
    if name not in known:
        raise unknown(place, name, sort, known)
    return name


def _typed_links(typed: shape.Scenario) -> Iterator[tuple[str, shape.Link]]:
    """Two systems may each list the other."""
    for number, link in enumerate(typed.links, start=1):
        yield f"links[{number}]", link
    for name, system in typed.systems.items():
        yield from ((f"systems.{name}.links", shape.Link(other, name)) for other in system.links)


def _link(net: NetPlan, typed: shape.Scenario) -> None:
    joined = set[frozenset[str]]()
    for place, link in _typed_links(typed):
        ends = frozenset(look_up(place, end, "system", net.systems) for end in (link.from_, link.to))
        if len(ends) == 1 or (ends in joined and place.startswith("links")):
            raise BadFileError(place, "a link joins two different systems, and only once. Remove this one.")
        if ends not in joined:
            joined.add(ends)
            net.links.append(LinkPlan(link.from_, link.to, link.miles, link.hops, link.kind, link.carrier, link.delay))
            source = net.systems[link.from_]
            if link.kind != "open" and all(piece.line_to != link.to for piece in source.ice.values()):
                guard_line(source, net.links[-1])


def _hand_out_keys(net: NetPlan, typed: shape.Scenario) -> None:
    files = [
        (net.systems[name], each, file) for name, system in typed.systems.items() for each, file in system.files.items()
    ]
    holders = {key: system.name for system, _, file in files for key in file.keys} | dict.fromkeys(typed.job.held, HOME)
    keys = {name: _key(net, f"keys.{name}", each, holders.get(name)) for name, each in typed.keys.items()}

    def named(place: str, names: tuple[str, ...]) -> list[KeyPlan]:
        return [keys[look_up(place, name, "key", keys)] for name in names]

    plans = {(system.name, file.name): file for system in net.systems.values() for file in system.files}
    for system, name, file in files:
        plan, place = plans[system.name, name], f"systems.{system.name}.files.{name}"
        plan.keys, plan.clues = named(f"{place}.keys", file.keys), named(f"{place}.clues", file.clues)
    net.job.heading, net.job.held = named("job.heading", typed.job.heading), named("job.held", typed.job.held)


def _key(net: NetPlan, place: str, typed: shape.Key, holder: str | None) -> KeyPlan:
    system = net.systems[look_up(f"{place}.system", typed.system, "system", net.systems)]
    if (kept_at := typed.kept_at or holder) is None:
        raise BadFileError(place, "nothing holds this key. Name it in the `keys` of a file, or in `job.held`.")
    opens = ""
    if gate := _GATE_KEYS.get(typed.kind):
        gates = [role for role, piece in system.ice.items() if content.programs()[piece.program].gate == gate]
        usual = min(gates, key=lambda role: system.ice[role].guards != FLOOR, default=gate)
        opens = look_up(f"{place}.opens", typed.opens or usual, f"{gate} gate on {system.name} called", gates)
    elif typed.kind == "address":
        lines = [other for other, _ in net.lines_of(system.name)]
        opens = look_up(f"{place}.opens", typed.opens or "", f"line from {system.name} to", lines)
    door = typed.door or usual_door(net, system, typed.kind, opens)
    kept_at = look_up(f"{place}.kept_at", kept_at, "system", net.systems)
    return KeyPlan(typed.kind, system.name, door, opens, kept_at, typed.strength)


def usual_door(net: NetPlan, system: SystemPlan, kind: str, opens: str) -> str:
    guards = system.ice[opens].guards if kind in _GATE_KEYS else None
    if kind == "cipher" or guards == "prize":
        return next((file.name for file in system.files if file.kind != "paper"), net.job.file)
    return guards if guards and guards != FLOOR else "line" if kind == "address" else LOGIN


def _opponent(net: NetPlan, name: str, typed: shape.Opponent) -> OpponentPlan:
    place, kind = f"opponents.{name}", content.opponents().kinds[typed.kind]
    away = [each for each in net.systems if each != HOME]
    system = net.systems[look_up(f"{place}.system", typed.system or net.job.system, "system", away)]
    avatar = typed.avatar or content.opponents().pools[kind.names].avatars[0]
    if kind.side == "staff":
        area = look_up(f"{place}.area", typed.area, "area", system.areas) if typed.area else ""
        temper, tuning = typed.temper * (kind.mind == "sysop"), (typed.delay_ms, typed.skill, typed.phase_ms)
        return OpponentPlan(typed.kind, name, system.name, area, temper, avatar, None, "", "", *tuning)
    if typed.beside is None:
        raise BadFileError(f"{place}.beside", "this is missing. Name the system that his home is linked to.")
    beside, drop = (
        look_up(f"{place}.{key}", each, "system", away)
        for key, each in (("beside", typed.beside), ("drop", typed.drop or typed.beside))
    )
    wanted = typed.file or as_name(net.job.prize)
    stealable = [file.name for file in system.files if file.kind == "data"]
    look_up(f"{place}.file", wanted, f"data file on {system.name} called", stealable)
    file = None if (system.name, wanted) == (net.job.system, net.job.file) else wanted
    return OpponentPlan(typed.kind, name, system.name, "", typed.kit, avatar, file, beside, drop)
