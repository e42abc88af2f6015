"""A whole net, secrets and all: as data, as text, and as a Graphviz graph."""

import json
from collections.abc import Iterator
from typing import Any

from netrunner import content
from netrunner.content import by_hand
from netrunner.content.convert import converter
from netrunner.content.nets import WireRow
from netrunner.narration.words import counted, duration, program_label, words
from netrunner.netgen.forcing import CERTAIN
from netrunner.netgen.plan import FilePlan, KeyPlan, LinkPlan, NetPlan, OpponentPlan, PiecePlan, SystemPlan
from netrunner.netgen.scenario.writing import as_toml
from netrunner.play import RunOptions

SYSTEM_KEYS = (
    *("name", "label", "kind", "security", "owner", "city", "complexity", "phase_ms", "ice_age_months", "tuning"),
    *("lines", "cores", "hardened", "protocol", "trusts", "trusted_only", "subscribers", "areas", "patterns"),
)


def as_data(net: NetPlan, *, explain: bool) -> dict[str, Any]:
    data = {
        "job": _job_data(net),
        "systems": [_system_data(system) for system in net.systems.values()],
        "links": [
            {"from": link.source, **_fields(link, "to", "hops", "miles", "kind", "carrier", "delay")}
            for link in net.links
        ],
        "opponents": [
            {"kind": each.kind, "name": each.name, "temper": each.temper or None, "system": each.system}
            for each in net.opponents
        ],
        "ways": [{"name": way.name, "systems": way.systems, "chance": way.chance_ppm / CERTAIN} for way in net.ways],
    }
    return data | {"rolls": converter.unstructure(net.rolls)} if explain else data


def as_scenario(options: RunOptions) -> str:
    own = options.typed
    kit, decker = options.kit or (own.kit if own else ""), own.decker if own and not options.kit else None
    title = by_hand.as_text(options.seed)
    return as_toml(options.net(), title, kit, options.dice, options.luck, decker, options.handicaps)


def as_text(net: NetPlan, *, explain: bool) -> Iterator[str]:
    yield from _job_text(net)
    for way in net.ways:
        chance = 100 * way.chance_ppm // CERTAIN
        yield f"By {way.name}: {' > '.join(way.systems)} ({way.hops} hops; {chance}% for the worst kit and dice)"
    for system in net.systems.values():
        yield ""
        yield from _system_text(net, system)
    if explain:
        yield ""
        yield from _rolls_text(net)


def as_dot(net: NetPlan, *, explain: bool) -> Iterator[str]:
    shapes = {"public": "ellipse", "normal": "box", "secure": "box3d"}
    styles = {"open": "solid", "passworded": "bold", "camouflaged": "dashed"}
    if explain:
        yield from (f"// {line}" for line in _rolls_text(net))
    yield "graph net {"
    yield f"  label={json.dumps(_order(net))};"
    for system in net.systems.values():
        kind = content.system_tables().kinds[system.kind].label
        parts = [part for part, name in _parts(net).items() if name == system.name]
        label = "\n".join((system.name, _listed(kind, system.protocol and "odd protocol", *parts)))
        looks = f"shape={shapes[system.security]}, label={json.dumps(label)}, tooltip={json.dumps(system.label)}"
        yield f"  {json.dumps(system.name)} [{looks}{', peripheries=2' * (system is net.target)}];"
    for link in net.links:
        looks = f"style={styles[link.kind]}, label={json.dumps(_link_facts(link))}"
        yield f"  {json.dumps(link.source)} -- {json.dumps(link.to)} [{looks}];"
    yield "}"


def _fields(plan: object, *names: str) -> dict[str, Any]:
    return {name: getattr(plan, name) for name in names}


def _job_data(net: NetPlan) -> dict[str, Any]:
    return {
        **_fields(net.job, "kind", "system", "twist", "backup", "briefed", "fence", "mirror", "subscriber"),
        **_fields(net, "tier", "window_ms"),
        "prize": net.prize.name if net.prize else "",
        "cues": [{"system": system, "device": name, "after_ms": after_ms} for system, name, after_ms in net.job.cues],
        "heading": _keys_data(net.job.heading),
    }


def _keys_data(keys: list[KeyPlan]) -> list[dict[str, Any]]:
    return [_fields(key, "kind", "system", "door", "kept_at") for key in keys]


def _system_data(system: SystemPlan) -> dict[str, Any]:
    return {
        **_fields(system, *SYSTEM_KEYS),
        "ice": [_fields(piece, "program", "area", "skill") | _lock_data(piece) for piece in system.ice.values()],
        "files": [
            _fields(file, "name", "area", "kind", "grade", "state", "value", "cipher", "pad", "text")
            | {"keys": _keys_data(file.keys), "clues": _keys_data(file.clues)}
            for file in system.files
        ],
        "devices": [_fields(device, "name", "kind", "area", "grade") for device in system.devices],
    }


def _lock_data(piece: PiecePlan) -> dict[str, Any]:
    return _fields(piece, "lock", "rating") if _asks_for_a_key(piece) else {"lock": None, "rating": None}


def _asks_for_a_key(piece: PiecePlan) -> bool:
    return content.programs()[piece.program].gate == "password"


def _listed(*facts: str | None) -> str:
    return ", ".join(filter(None, facts))


def _rolls_text(net: NetPlan) -> Iterator[str]:
    return (f"{roll.step}: {roll.what}: {roll.rolled} -> {roll.result}" for roll in net.rolls)


def _order(net: NetPlan) -> str:
    """The true one, whatever the briefing says."""
    job = net.job
    other = job.fence or job.mirror or job.subscriber or job.office
    return content.jobs()[job.kind].order.format(label=job.prize, system=job.system, city=net.target.city, other=other)


def _parts(net: NetPlan) -> dict[str, str]:
    """The systems that have a part in the job."""
    job = net.job
    parts = {"backup": net.prize and job.backup, **_fields(job, "briefed", "fence", "mirror", "subscriber")}
    return {part: name for part, name in parts.items() if name}


def _job_text(net: NetPlan) -> Iterator[str]:
    job = net.job
    yield f"Tier {net.tier}: {_order(net)}. The window is {duration(net.window_ms)}."
    if twist := content.job_book().twists.get(job.twist or ""):
        yield f"{twist.label}. {twist.summary}"
    yield from (f"{part.capitalize()}: {name}" for part, name in _parts(net).items())
    yield from (f"Cue: {device} on {system}, after {duration(after_ms)}" for system, device, after_ms in job.cues)
    yield from (f"Heading: {_key_text(key)} is on {key.kept_at}" for key in job.heading)


def _key_text(key: KeyPlan) -> str:
    return f"{words().keys[key.kind].format(door=key.door)} of {key.system}"


def _link_facts(link: LinkPlan) -> str:
    return _listed(
        counted(link.hops, "hop") * (link.hops > 1),
        *(fact for fact in (link.kind, link.carrier) if fact != "open"),
        "old switch" * bool(link.delay),
    )


def _system_text(net: NetPlan, system: SystemPlan) -> Iterator[str]:
    kind = content.system_tables().kinds[system.kind]
    yield f"{system.name}: {system.label}, {system.city}; {system.security}, Phase {duration(system.phase_ms)}"
    yield "  " + _listed(
        kind.label,
        f"Complexity {system.complexity}",
        f"{system.cores} cores" * (system.cores > 1),
        system.tuning,
        "hardened" * system.hardened,
        f"ice {system.ice_age_months} months old" * bool(system.ice_age_months),
        f"{counted(system.lines, 'line')} busy {system.busy_percent}% of the time" * bool(system.busy_percent),
        system.protocol and f"speaks {system.protocol}",
        "printed log" * (kind.log == "printed"),
    )
    lines = (f"{name} ({_link_facts(link)})".removesuffix(" ()") for name, link in net.lines_of(system.name))
    lists = {
        "lines": list(lines),
        "answers only" if system.trusted_only else "trusts": system.trusts,
        "subscribers": system.subscribers,
        "patterns": [content.pattern_book().patterns[name].label for name in system.patterns],
    }
    yield from (f"  {heading}: {', '.join(names)}" for heading, names in lists.items() if names)
    for piece in system.ice.values():
        yield f"  {_piece_text(piece)}"
        yield from (f"    {_wire_text(wire)}" for wire in system.wires if wire.on == piece.role)
    yield from (f"  {_file_text(file)}" for file in system.files)
    yield from (f"  device {each.name} ({each.area}, {each.grade}): {each.label}" for each in system.devices)
    yield from (f"  {_opponent_text(each)}" for each in net.opponents if each.system == system.name)


def _opponent_text(plan: OpponentPlan) -> str:
    job = plan.beside and f"after {plan.file or 'the prize'}, from beside {plan.beside}, with a drop at {plan.drop}"
    return f"{plan.kind} {plan.name}: {_listed(plan.temper, plan.avatar, job)}"


def _file_text(file: FilePlan) -> str:
    facts = _listed(
        file.area,
        file.grade,
        f"${file.value:,}" * bool(file.value),
        "deleted" * (file.state == "deleted"),
        "admins only" * file.admins_only,
        "one-time pad" if file.pad else f"cipher {file.cipher}" * bool(file.cipher),
        file.label * bool(file.program or file.exploit),
        *(f"holds {_key_text(key)}" for key in file.keys),
    )
    return f"{file.kind} {file.name} ({facts}): {file.text or 'the prize'}"


def _piece_text(piece: PiecePlan) -> str:
    facts = _listed(
        piece.area,
        piece.guards and f"guards {piece.guards}",
        f"{piece.rating} {piece.lock}" * _asks_for_a_key(piece),
        piece.guise and f"looks like {program_label(piece.guise)}",
        "dormant" * piece.dormant,
        "integral" * piece.integral,
    )
    return f"{piece.role}: {program_label(piece.program)} {piece.skill} ({facts})"


def _wire_text(wire: WireRow) -> str:
    parts = [
        f"on {wire.when}",
        f"from {wire.asks}" if wire.asks else "",
        f"#{wire.nth}" if wire.nth > 1 else "",
        "by a stranger" * wire.stranger,
        f"at Alert {wire.min_alert}+" if wire.min_alert else "",
        f"if {wire.alive} runs" if wire.alive else "",
        f"-> {wire.launch or wire.order}",
    ]
    return " ".join(part for part in parts if part)
