"""A whole net, secrets and all: as data, as text, and as a Graphviz graph."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from netrunner import content
from netrunner.content.convert import converter
from netrunner.content.nets import WireRow
from netrunner.content.toml_schema import PastLimitError
from netrunner.core.text import one_line
from netrunner.netgen import draws
from netrunner.netgen.feasibility import CERTAIN
from netrunner.netgen.options import RunOptions, read_scenario
from netrunner.netgen.plan import DevicePlan, FilePlan, KeyPlan, LinkPlan, NetPlan, OpponentPlan, PiecePlan, SystemPlan
from netrunner.netgen.scenario.export import as_toml, with_choices
from netrunner.text.words import counted, duration, listed, program_label, words

SYSTEM_KEYS = (
    *("name", "label", "kind", "security", "owner", "city", "complexity", "phase_ms", "ice_age_months", "tuning"),
    *("lines", "cores", "hardened", "protocol", "trusts", "trusted_only", "subscribers", "areas", "patterns"),
)


def as_data(net: NetPlan, *, explain: bool) -> dict[str, Any]:
    bands = net.bands()
    data = {
        "job": _job_data(net),
        "systems": [_system_data(system, bands[name]) for name, system in net.systems.items()],
        "links": [
            {"from": link.source, **_fields(link, "to", "hops", "miles", "kind", "carrier", "delay")}
            for link in net.links
        ],
        "opponents": [
            {"kind": each.kind, "name": each.name, "temper": each.temper or None, **_fields(each, "system", "mod")}
            for each in net.opponents
        ],
        "ways": [{"name": way.name, "systems": way.systems, "chance": way.chance_ppm / CERTAIN} for way in net.ways],
    }
    return data | {"rolls": converter.unstructure(net.rolls)} if explain else data


def as_scenario(options: RunOptions) -> str:
    own = options.typed
    kit, decker = options.kit or (own.kit if own else ""), own.decker if own and not options.kit else None
    mods = tuple(dict.fromkeys((*(own.mods if own else ()), *options.mods)))
    top = {"title": one_line(options.seed), "kit": kit, "connection": options.connection}
    chosen = {"dice": options.dice, "luck": options.luck, "handicaps": options.handicaps, "mods": mods}
    written = as_toml(options.net(), top | chosen, decker)
    if own is None or options.scenario is None:
        return written
    try:
        read_scenario(written)
    except PastLimitError:
        # With its defaults and patterns written out, a scenario that is near a limit can pass it.
        is_as_given = not options.kit and options.dice == own.dice and not options.mods
        return options.scenario if is_as_given else with_choices(options.scenario, options.kit, options.dice, mods)
    return written


def as_text(net: NetPlan, *, explain: bool) -> Iterator[str]:
    yield from _job_text(net)
    for way in net.ways:
        chance = 100 * way.chance_ppm // CERTAIN
        yield f"By {way.name}: {' > '.join(way.systems)} ({way.hops} hops; {chance}% for the worst kit and dice)"
    yield ""
    yield from _bands_text(net)
    lines, opponents = net.all_lines(), defaultdict[str, list[OpponentPlan]](list)
    for opponent in net.opponents:
        opponents[opponent.system].append(opponent)
    for system in net.systems.values():
        yield ""
        yield from _system_text(system, lines[system.name])
        yield from (f"  {_opponent_text(each)}" for each in opponents[system.name])
    if explain:
        yield ""
        yield from _rolls_text(net)


def as_dot(net: NetPlan, *, explain: bool) -> Iterator[str]:
    shapes = {"public": "ellipse", "normal": "box", "secure": "box3d"}
    styles = {"open": "solid", "passworded": "bold", "camouflaged": "dashed"}
    if explain:
        # The only sign outside ASCII in a roll is the dash of a range.
        yield from (f"// {line.replace('–', '-')}" for line in _rolls_text(net))
    yield "graph net {"
    yield f"  label={_quoted(_order(net))};"
    job_parts = _parts(net)
    for system in net.systems.values():
        kind = content.system_tables().kinds[system.kind].label
        parts = [part for part, name in job_parts.items() if name == system.name]
        label = "\n".join((system.name, listed(kind, system.protocol and "odd protocol", *parts)))
        looks = f"shape={shapes[system.security]}, label={_quoted(label)}, tooltip={_tooltip(system.label)}"
        yield f"  {_quoted(system.name)} [{looks}{', peripheries=2' if system is net.target else ''}];"
    for link in net.links:
        looks = f"style={styles[link.kind]}, label={_quoted(_link_facts(link))}"
        yield f"  {_quoted(link.source)} -- {_quoted(link.to)} [{looks}];"
    yield "}"


def _fields(plan: object, *names: str) -> dict[str, Any]:
    return {name: getattr(plan, name) for name in names}


def _job_data(net: NetPlan) -> dict[str, Any]:
    return {
        **_fields(net.job, "kind", "system", "twist", "backup", "briefed", "fence", "mirror", "subscriber"),
        **_fields(net, "tier", "window_ms"),
        **_fields(net.job, "charted", "threat"),
        "schedule": [_fields(beat, "kind", "at_ms") for beat in net.job.schedule],
        "prize": net.prize.name if net.prize else "",
        "cues": [{"system": system, "device": name, "after_ms": after_ms} for system, name, after_ms in net.job.cues],
        "heading": _keys_data(net.job.heading),
    }


def _keys_data(keys: list[KeyPlan]) -> list[dict[str, Any]]:
    return [_fields(key, "kind", "system", "door", "kept_at") for key in keys]


def _system_data(system: SystemPlan, band: int) -> dict[str, Any]:
    return {
        **_fields(system, *SYSTEM_KEYS, "lane", "draw", "answers_threat"),
        "band": band,
        "danger": system.grade,
        "ice": [_fields(piece, "program", "area", "skill") | _lock_data(piece) for piece in system.ice.values()],
        "files": [
            _fields(file, "name", "area", "kind", "grade", "state", "value", "cipher", "pad", "text", "mod")
            | {"keys": _keys_data(file.keys), "clues": _keys_data(file.clues)}
            for file in system.files
        ],
        "devices": [_fields(device, "name", "kind", "area", "grade") for device in system.devices],
    }


def _lock_data(piece: PiecePlan) -> dict[str, Any]:
    return _fields(piece, "lock", "rating") if _asks_for_a_key(piece) else {"lock": None, "rating": None}


def _asks_for_a_key(piece: PiecePlan) -> bool:
    return content.programs()[piece.program].gate == "password"


def _rolls_text(net: NetPlan) -> Iterator[str]:
    return (f"{roll.step}: {roll.what}: {roll.rolled} -> {roll.result}" for roll in net.rolls)


def _order(net: NetPlan) -> str:
    """The true order, whatever the briefing says."""
    job = net.job
    row = content.jobs()[job.kind]
    marks = (each.name for each in net.opponents if each.kind == row.ai or (row.rival and each.beside))
    other = job.fence or job.mirror or job.subscriber or next(marks, job.cues[0][0] if job.cues else "")
    return row.order.format(label=job.prize, system=job.system, city=net.target.city, other=other)


def _parts(net: NetPlan) -> dict[str, str]:
    """The systems that have a part in the job."""
    job = net.job
    parts = {"backup": net.prize and job.backup, **_fields(job, "briefed", "fence", "mirror", "subscriber")}
    return {part: name for part, name in parts.items() if name}


def _job_text(net: NetPlan) -> Iterator[str]:
    job = net.job
    yield f"Tier {net.tier}: {_order(net)}. The window is {duration(net.window_ms)}."
    if job.schedule:
        yield "Schedule: " + ", ".join(f"{beat.kind} at {duration(beat.at_ms)}" for beat in job.schedule)
    if job.threat:
        answers = [name for name, system in net.systems.items() if system.answers_threat]
        yield f"Threat: {program_label(job.threat)}" + (f", answered at {' and '.join(answers)}" if answers else "")
    if twist := content.job_book().twists.get(job.twist or ""):
        yield f"{twist.label}. {twist.summary}"
    yield from (f"{part.capitalize()}: {name}" for part, name in _parts(net).items())
    yield from (f"Cue: {device} on {system}, after {duration(after_ms)}" for system, device, after_ms in job.cues)
    yield from (f"Heading: {_key_text(key)} is on {key.kept_at}" for key in job.heading)


def _bands_text(net: NetPlan) -> Iterator[str]:
    bands, members = net.bands(), defaultdict[int, list[str]](list)
    for system in sorted(net.systems.values(), key=lambda each: each.lane or 0):
        facts = listed(f"danger {system.grade}" if system.grade else "open", system.draw)
        members[bands[system.name]].append(f"{system.name} ({facts})")
    return (f"Band {band}: {', '.join(members[band])}" for band in sorted(members))


def _key_text(key: KeyPlan) -> str:
    return f"{words().keys[key.kind].format(door=key.door)} of {key.system}"


def _link_facts(link: LinkPlan) -> str:
    return listed(
        counted(link.hops, "hop") if link.hops > 1 else "",
        *(fact for fact in (link.kind, link.carrier) if fact != "open"),
        "old switch" if link.delay else "",
    )


def _system_text(system: SystemPlan, links: list[tuple[str, LinkPlan]]) -> Iterator[str]:
    kind = content.system_tables().kinds[system.kind]
    yield f"{system.name}: {system.label}, {system.city}; {system.security}, Phase {duration(system.phase_ms)}"
    yield "  " + listed(
        kind.label,
        f"Complexity {system.complexity}",
        f"{system.cores} cores" if system.cores > 1 else "",
        system.tuning,
        "hardened" if system.hardened else "",
        f"ice {system.ice_age_months} months old" if system.ice_age_months else "",
        f"{counted(system.lines, 'line')} busy {system.busy_percent}% of the time" if system.busy_percent else "",
        system.protocol and f"speaks {system.protocol}",
        "printed log" if kind.log == "printed" else "",
    )
    lines = (f"{name} ({_link_facts(link)})".removesuffix(" ()") for name, link in links)
    lists = {
        f"draw ({system.draw})": draws.things_of(system),
        "lines": list(lines),
        "answers only" if system.trusted_only else "trusts": system.trusts,
        "subscribers": system.subscribers,
        "patterns": [content.pattern_book().patterns[name].label for name in system.patterns],
    }
    yield from (f"  {heading}: {', '.join(names)}" for heading, names in lists.items() if names)
    wires = system.wires_by_role()
    for piece in system.ice.values():
        yield f"  {_piece_text(piece)}"
        yield from (f"    {_wire_text(wire)}" for wire in wires[piece.role])
    yield from (f"  {_file_text(file)}" for file in system.files)
    yield from (f"  device {each.name} ({each.area}, {each.grade}): {_device_text(each)}" for each in system.devices)


def _device_text(device: DevicePlan) -> str:
    subject = " of ".join(filter(None, (device.piece, device.about)))
    return listed(device.label, subject and f"acts on {subject}")


def _opponent_text(plan: OpponentPlan) -> str:
    mod = plan.mod and f"with {content.mods()[plan.mod].label}"
    job = plan.beside and f"after {plan.file or 'the prize'}, from beside {plan.beside}, with a drop at {plan.drop}"
    return f"{plan.kind} {plan.name}: {listed(plan.temper, plan.avatar, mod, job)}"


def _file_text(file: FilePlan) -> str:
    facts = listed(
        file.area,
        file.grade,
        f"${file.value:,}" if file.value else "",
        "deleted" if file.state == "deleted" else "",
        "admins only" if file.admins_only else "",
        "one-time pad" if file.pad else f"cipher {file.cipher}" if file.cipher else "",
        file.label if file.program or file.exploit else "",
        *(f"holds {_key_text(key)}" for key in file.keys),
    )
    return f"{file.kind} {file.name} ({facts}): {file.text or 'the prize'}"


def _piece_text(piece: PiecePlan) -> str:
    facts = listed(
        piece.area,
        piece.guards and f"guards {piece.guards}",
        f"{piece.rating} {piece.lock}" if _asks_for_a_key(piece) else "",
        piece.guise and f"looks like {program_label(piece.guise)}",
        "dormant" if piece.dormant else "",
        "integral" if piece.integral else "",
    )
    return f"{piece.role}: {program_label(piece.program)} {piece.skill} ({facts})"


def _wire_text(wire: WireRow) -> str:
    return listed(
        f"on {wire.when}",
        f"from {wire.asks}" if wire.asks else "",
        f"#{wire.nth}" if wire.nth > 1 else "",
        "by a stranger" if wire.stranger else "",
        f"at Alert {wire.min_alert}+" if wire.min_alert else "",
        f"if {wire.alive} runs" if wire.alive else "",
        f"-> {wire.launch or wire.order}",
        between=" ",
    )


_ENTITY_START = re.compile(r"&(?=[#\w]*;)")


def _quoted(text: str) -> str:
    """For a name or a label. Graphviz would otherwise expand `\\N` and the like, and entities such as `&lt;`."""
    escaped = _ENTITY_START.sub("&amp;", text).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'


def _tooltip(text: str) -> str:
    """Graphviz reads a tooltip's backslashes twice."""
    return _quoted(text.replace("\\", "\\\\"))
