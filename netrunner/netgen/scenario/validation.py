"""Checks that a scenario's plan makes sense. Each error gives the place and the cure."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import TypeAlias

from netrunner import content
from netrunner.content.nets import WireRow
from netrunner.content.toml_schema import LONGEST_NAME, BadFileError
from netrunner.netgen.plan import (
    AREAS,
    HOME,
    DevicePlan,
    FilePlan,
    KeyPlan,
    NetPlan,
    PiecePlan,
    SystemPlan,
    can_be_faked,
)
from netrunner.netgen.scenario.to_plan import look_up
from netrunner.protocol.opponents import STRANGER
from netrunner.protocol.view import ALL, FLOOR, LOG, LOGIN, UNKNOWN

Problems: TypeAlias = Iterator[tuple[str, str]]
Lines: TypeAlias = dict[str, Collection[str]]

_GUARDS = {"password": (*AREAS[1:], "line"), "wall": (*AREAS[2:], "line"), "datakey": ("prize",)}
_JOB_NEEDS = {"divert": "fence", "scrub": "mirror", "overwatch": "cues", "wiretap": "subscriber"}


def validate(net: NetPlan) -> None:
    """Raises BadFileError for the first problem."""
    lines: Lines = {name: dict(each) for name, each in net.all_lines().items()}
    systems = (_system(net, each, lines) for each in net.systems.values())
    wholes = _bands(net), _job(net), _briefing(net), _job_requirements(net)
    for place, problem in chain(_names(net), *systems, *wholes, _ways(net, lines)):
        raise BadFileError(place, problem)


def _names(net: NetPlan) -> Problems:
    taken = (*AREAS, LOG, ALL, UNKNOWN, STRANGER, *content.rules().paces)
    things = [(f"systems.{name}", name) for name in net.systems]
    things += [(f"systems.{each.name}: {name}", name) for each in net.systems.values() for name in each.names_taken()]
    things += [(f"opponents.{each.name}", each.name) for each in net.opponents]
    for place, name in things:
        if name in taken:
            yield place, "actions use this word for something else. Rename it."
    for each in net.opponents:
        if each.name in net.systems or f"{each.name}-home" in net.systems or each.name in content.programs():
            yield f"opponents.{each.name}", "a system or a program has this name. Rename him."


def _system(net: NetPlan, system: SystemPlan, lines: Lines) -> Problems:
    place, first = f"systems.{system.name}", [FLOOR] if system.security == "public" else [LOGIN, FLOOR]
    if system.name == HOME and (system.ice or system.security != "public"):
        yield place, "home has no ice and no login. Put them on another system."
    rest = system.areas[len(first) :]
    if list(system.areas[: len(first)]) != first or len({*first, *rest}) < len(system.areas) or LOGIN in rest:
        problem = f"a {system.security} system's areas start with {', '.join(first)}, and each comes once."
        yield f"{place}.areas", problem
    if len(set(system.names_taken())) < len(system.names_taken()):
        yield f"{place}.devices", "a file and a device share a name. Rename one."
    for key, names in (("trusts", system.trusts), ("subscribers", system.subscribers)):
        for name in names:
            look_up(f"{place}.{key}", name, "system", net.systems)
    for file in system.files:
        yield from _file(net, system, file)
    for device in system.devices:
        yield from _device(net, system, device)
    for piece in system.ice.values():
        yield from _piece(system, piece, lines[system.name])
    for number, wire in enumerate(system.wires, start=1):
        yield from _wire(system, wire, f"{place}.wires[{number}]")


def _bands(net: NetPlan) -> Problems:
    placed = dict[tuple[int, int], str]()
    for name, system in net.systems.items():
        if system.band is not None and (system.band == 0) != (name == HOME):
            yield f"systems.{name}.band", "band 0 is home's, and home has no other. The rest start at 1."
        if system.band is not None and system.lane is not None:
            first = placed.setdefault((system.band, system.lane), name)
            if first != name:
                yield f"systems.{name}.lane", f"{first} has this lane of band {system.band}. Give each its own."
    if net.systems[HOME].draw:
        yield f"systems.{HOME}.draw", "home has no draw. Put it on another system."


def _device(net: NetPlan, system: SystemPlan, device: DevicePlan) -> Problems:
    place = f"systems.{system.name}.devices.{device.name}"
    look_up(f"{place}.area", device.area, "area here called", system.areas)
    about = net.systems[look_up(f"{place}.about", device.about or system.name, "system", net.systems)]
    if content.devices()[device.kind].effect != "disarm":
        if device.piece:
            yield f"{place}.piece", "only a `kill-switch` acts on one piece. Remove this."
    elif device.piece is None:
        yield f"{place}.piece", "this is missing. Name the ice that it stops, and in `about` that ice's system."
    else:
        look_up(f"{place}.piece", device.piece, f"ice on {about.name} called", about.ice)


def _file(net: NetPlan, system: SystemPlan, file: FilePlan) -> Problems:
    place = f"systems.{system.name}.files.{file.name}"
    look_up(f"{place}.area", file.area, "area here called", system.areas)
    for name in file.addresses:
        look_up(f"{place}.addresses", name, "system", net.systems)
    if (file.kind == "paper") != (file.download_ms == 0):
        yield f"{place}.download_ms", "a paper has no size, and any other file needs one."
    if file.kind != "paper" and (file.keys or file.clues):
        yield f"{place}.kind", "only a paper can be read for keys and clues. Move them to one."
    if (file.kind == "mod") != bool(file.mod):
        yield f"{place}.mod", "a file of kind `mod` names its mod, and no other kind can."


def _piece(system: SystemPlan, piece: PiecePlan, lines: Collection[str]) -> Problems:
    place, row = f"systems.{system.name}.ice.{piece.role}", content.programs()[piece.program]
    look_up(f"{place}.area", piece.area, "area here called", system.areas)
    if row.gate and piece.guards not in _GUARDS[row.gate]:
        yield f"{place}.guards", f"a {row.label} must guard one of: {', '.join(_GUARDS[row.gate])}."
    if piece.guards and not row.gate:
        yield f"{place}.guards", f"a {row.label} is not a gate. Remove this."
    if piece.guards == FLOOR and system.security == "public":
        yield f"{place}.guards", "a public system has no login. Remove this gate or its pattern, or set `security`."
    if piece.guards in AREAS:
        look_up(f"{place}.guards", piece.guards, "area here called", system.areas[1:])
    if piece.guards == "prize" and all(file.kind == "paper" for file in system.files):
        yield f"{place}.guards", "there is no file here to lock. Add one with a `download_ms`."
    if (
        piece.line_to
        or content.does(piece.program, "hides-links")
        or (piece.guards == "line" and row.gate == "password")
    ):
        look_up(f"{place}.line_to", piece.line_to or "", f"line from {system.name} to", lines)
    if (piece.program == "bluff") != bool(piece.guise):
        yield f"{place}.guise", "a Bluff needs a guise, and nothing else can have one."
    if not all(can_be_faked(fake) for fake in (*piece.lies, piece.guise) if fake):
        yield place, "a fake can pass only for ice that is launched, and not for a gate. Try `alarm` or `trace`."


def _wire(system: SystemPlan, wire: WireRow, place: str) -> Problems:
    for key in ("on", "launch", "asks", "alive"):
        if role := getattr(wire, key):
            suggests = partial(_can_be_launched, system) if key == "launch" else bool
            look_up(f"{place}.{key}", role, f"ice on {system.name} called", system.ice, suggests)
    if (wire.launch is None) == (wire.order is None):
        yield place, "a wire must lead to one thing. Give it either `launch` or `order`."
    if (wire.when == "no-answer") != (wire.asks is not None):
        yield f"{place}.asks", "this goes with `no-answer`, and only with that."
    if wire.launch and not _can_be_launched(system, wire.launch):
        label = content.programs()[system.ice[wire.launch].program].label
        yield f"{place}.launch", f"a {label} works by itself, and cannot be launched. Remove the wire."


def _can_be_launched(system: SystemPlan, role: str) -> bool:
    return bool(content.programs()[system.ice[role].guise or system.ice[role].program].effect)


def _job(net: NetPlan) -> Problems:
    job, row = net.job, content.jobs()[net.job.kind]
    for kind, key in _JOB_NEEDS.items():
        if (job.kind == kind) != bool(getattr(job, key)):
            yield f"job.{key}", f"a {kind} job needs this, and no other kind can have it."
    if job.system in (job.backup, job.briefed, job.fence, job.mirror, job.subscriber):
        yield "job", "the target cannot also be the backup, fence, mirror, subscriber or briefed system. Name another."
    if row.prize and (net.prize is None or net.prize.kind != row.prize):
        yield "job.prize", f"for this job it must name a file of kind `{row.prize}` on {job.system}."
    if "+" in job.file or not 0 < len(job.file) <= LONGEST_NAME:
        yield "job.prize", f"this is a name too. Give it 1 to {LONGEST_NAME} characters, and no `+`."
    if net.prize and not row.prize:
        yield "job.prize", f"this job has no file, but one on {job.system} has that name. Rename it."
    if job.briefed and not row.prize:
        yield "job.briefed", "only a job with a file can have a false briefing. Remove this."
    devices = {name: dict.fromkeys(each.name for each in system.devices) for name, system in net.systems.items()}
    for number, (system, device, _) in enumerate(job.cues, start=1):
        look_up(f"job.cues[{number}].system", system, "system", net.systems, suggests=devices.__getitem__)
        look_up(f"job.cues[{number}].device", device, "device", devices[system])


def _briefing(net: NetPlan) -> Problems:
    job = net.job
    for beat in (each for each in job.schedule if each.at_ms >= net.window_ms):
        yield "job.schedule", f"the window shuts at {net.window_ms:,} ms, so no beat can come at {beat.at_ms:,}."
    if job.threat and all(job.threat not in (piece.program, piece.guise) for piece in net.target.ice.values()):
        yield "job.threat", f"{job.system} has no such ice. Add some, or name what it has."
    for system in net.systems.values():
        if system.answers_threat and not (system.draw and job.threat):
            yield f"systems.{system.name}.answers_threat", "this needs a `draw` here, and a `job.threat`."


def _job_requirements(net: NetPlan) -> Problems:
    job, row, kind_place = net.job, content.jobs()[net.job.kind], f"systems.{net.job.system}.kind"
    rivals = [each for each in net.opponents if each.beside]
    if row.rival and not rivals:
        yield "opponents", "this job is about a rival. Add one."
    if row.ai and all((each.kind, each.system) != (row.ai, job.system) for each in net.opponents):
        yield "opponents", f"this job is about an AI. Add a `{row.ai}` on {job.system}."
    if job.kind != "steal" and any(each.file is None for each in rivals):
        yield "opponents", "a rival can share only a steal job. Give him another `file`."
    if job.subscriber and "exchange" not in net.target.row.services:
        yield kind_place, "a call is tapped at an exchange. Make it a `telco`."
    if job.fence and "fence" not in net.systems[job.fence].row.services:
        yield "job.fence", "that system buys nothing. Make it a `pirate-board`."
    if job.kind == "forge" and net.target.row.log != "kept":
        yield kind_place, "a forger must clean the log, and this kind has none to clean. Try `office`."


class Reachability:
    """Which systems home leads to, and which only through one system or line: its articulation points and bridges."""

    def __init__(self, lines: Mapping[str, Iterable[str]]) -> None:
        self._order = {HOME: 0}
        self._children: dict[str, list[str]] = {HOME: []}
        self._last = dict[str, int]()
        """The highest order in a system's subtree."""
        self._lowest = {HOME: 0}
        """The lowest order that its subtree has a line to, other than the line to its parent."""
        stack = [(HOME, HOME, iter(lines[HOME]))]
        while stack:
            name, parent, others = stack[-1]
            if (other := next(others, None)) is None:
                stack.pop()
                self._last[name] = len(self._order) - 1
                self._lowest[parent] = min(self._lowest[parent], self._lowest[name])
            elif other not in self._order:
                self._order[other] = self._lowest[other] = len(self._order)
                self._children[name].append(other)
                self._children[other] = []
                stack.append((other, name, iter(lines[other])))
            elif other != parent:
                self._lowest[name] = min(self._lowest[name], self._order[other])

    def __contains__(self, name: str) -> bool:
        return name in self._order

    def needs_system(self, goal: str, system: str) -> bool:
        child = self._child_toward(system, goal)
        return goal == system or (child is not None and self._lowest[child] >= self._order[system])

    def needs_line(self, goal: str, this: str, that: str) -> bool:
        near, far = sorted((this, that), key=self._order.__getitem__)
        return self._child_toward(near, goal) == far and self._lowest[far] > self._order[near]

    def _child_toward(self, name: str, goal: str) -> str | None:
        if not self._order[name] < self._order[goal] <= self._last[name]:
            return None
        children = self._children[name]
        return children[bisect_right(children, self._order[goal], key=self._order.__getitem__) - 1]


def _ways(net: NetPlan, lines: Lines) -> Problems:
    reach = Reachability(lines)
    for name in (name for name in net.systems if name not in reach):
        yield f"systems.{name}", "no link leads here from home. Add one to its `links`."
    for system in net.systems.values():
        for file, key in ((each, key) for each in system.files for key in each.keys):
            if _is_behind_its_lock(net, reach, system, file, key):
                place = f"systems.{system.name}.files.{file.name}"
                yield f"{place}.keys", f"this {key.kind} is behind the lock that it opens. Keep it somewhere else."


def _is_behind_its_lock(net: NetPlan, reach: Reachability, holder: SystemPlan, file: FilePlan, key: KeyPlan) -> bool:
    gate = net.systems[key.system].ice.get(key.opens) if key.kind == "password" else None
    if key.kind == "driver" or (gate and gate.guards == FLOOR):
        return reach.needs_system(holder.name, key.system)
    if far_end := key.opens if key.kind == "address" else gate and gate.line_to:
        return reach.needs_line(holder.name, key.system, far_end)
    return gate is not None and holder.name == key.system and file.area == gate.guards
