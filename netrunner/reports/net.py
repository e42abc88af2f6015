"""A whole net, secrets and all: as data, as text, and as a Graphviz graph."""

import json
from collections.abc import Iterator
from typing import Any

from netrunner import content
from netrunner.content.convert import converter
from netrunner.content.nets import WireRow
from netrunner.narration.words import counted, duration, program_label, words
from netrunner.netgen.build import KEEPER
from netrunner.netgen.forcing import CERTAIN
from netrunner.netgen.plan import NetPlan, PiecePlan, SystemPlan


def as_data(net: NetPlan, *, explain: bool) -> dict[str, Any]:
    data = {
        "job": {"kind": net.job.kind, "tier": net.tier, "prize": net.job.prize.lower(), "system": net.job.system},
        "systems": [_system_data(system) for system in net.systems.values()],
        "links": [{"from": k.source, "to": k.to, "hops": k.hops, "miles": k.miles, "kind": k.kind} for k in net.links],
        "opponents": [{"kind": KEEPER, "system": system.name} for system in net.systems.values() if system.keeper],
        "ways": [{"name": way.name, "systems": way.systems, "chance": way.chance_ppm / CERTAIN} for way in net.ways],
    }
    return data | {"rolls": converter.unstructure(net.rolls)} if explain else data


def as_text(net: NetPlan, *, explain: bool) -> Iterator[str]:
    yield f"Tier {net.tier}: steal {net.job.prize} from {net.job.system} in {net.target.city}."
    for way in net.ways:
        chance = 100 * way.chance_ppm // CERTAIN
        yield f"By {way.name}: {' > '.join(way.systems)} ({way.hops} hops; gates {chance}% or better)"
    for system in net.systems.values():
        yield ""
        yield from _system_text(net, system)
    if explain:
        yield ""
        yield from (f"{roll.step}: {roll.what}: {roll.rolled} -> {roll.result}" for roll in net.rolls)


def as_dot(net: NetPlan, *, explain: bool) -> Iterator[str]:
    shapes = {"public": "ellipse", "normal": "box", "secure": "box3d"}
    styles = {"open": "solid", "passworded": "bold", "camouflaged": "dashed"}
    if explain:
        yield from (f"// {roll.step}: {roll.what}: {roll.rolled} -> {roll.result}" for roll in net.rolls)
    yield "graph net {"
    for system in net.systems.values():
        ring = ", peripheries=2" if system is net.target else ""
        looks = f"shape={shapes[system.security]}, tooltip={json.dumps(system.label)}{ring}"
        yield f"  {json.dumps(system.name)} [{looks}];"
    for link in net.links:
        hops = f", label={link.hops}" if link.hops > 1 else ""
        yield f"  {json.dumps(link.source)} -- {json.dumps(link.to)} [style={styles[link.kind]}{hops}];"
    yield "}"


def _system_data(system: SystemPlan) -> dict[str, Any]:
    return {
        "name": system.name,
        "label": system.label,
        "kind": system.kind,
        "security": system.security,
        "owner": system.owner,
        "city": system.city,
        "complexity": system.complexity,
        "phase_ms": system.phase_ms,
        "areas": system.areas,
        "patterns": system.patterns,
        "ice": [{"program": piece.program, "area": piece.area, "skill": piece.skill} for piece in system.ice.values()],
        "files": [{"name": file.name, "area": file.area} for file in system.files],
    }


def _system_text(net: NetPlan, system: SystemPlan) -> Iterator[str]:
    yield f"{system.name}: {system.label}, {system.city}; {system.security}, Phase {duration(system.phase_ms)}"
    lines = (
        name
        + (f" ({counted(link.hops, 'hop')})" if link.hops > 1 else "")
        + (f" ({link.kind})" if link.kind != "open" else "")
        for name, link in net.lines_of(system.name)
    )
    yield f"  lines: {', '.join(lines)}"
    if system.trusts:
        yield f"  {'answers only' if system.trusted_only else 'trusts'}: {', '.join(system.trusts)}"
    if system.patterns:
        yield f"  patterns: {', '.join(content.pattern_book().patterns[name].label for name in system.patterns)}"
    for piece in system.ice.values():
        yield f"  {_piece_text(piece)}"
        yield from (f"    {_wire_text(wire)}" for wire in system.wires if wire.on == piece.role)
    for file in system.files:
        yield f"  file {file.name} ({file.area}): {file.text or 'the prize'}"
    if system.keeper:
        yield f"  keeper: {words().keepers[KEEPER]}"


def _piece_text(piece: PiecePlan) -> str:
    facts = [
        piece.area,
        f"guards {piece.guards}" if piece.guards else "",
        "dormant" * piece.dormant,
        "integral" * piece.integral,
    ]
    return f"{piece.role}: {program_label(piece.program)} {piece.skill} ({', '.join(fact for fact in facts if fact)})"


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
