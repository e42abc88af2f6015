"""Writes any plan as a scenario that plays the same."""

from typing import Any

import tomli_w
from attrs import Factory, asdict, fields

from netrunner import content
from netrunner.content.nets import WireRow
from netrunner.content.toml_schema import key_of, toml_of
from netrunner.netgen.plan import KeyPlan, NetPlan, OpponentPlan, PiecePlan, SystemPlan
from netrunner.netgen.scenario import schema
from netrunner.netgen.scenario.schema import DeckerTable
from netrunner.netgen.scenario.to_plan import roles
from netrunner.protocol.actions import MAX_TEXT, as_name


def as_toml(net: NetPlan, top: dict[str, Any], decker: DeckerTable | None) -> str:
    """`top` has the keys that a plan does not: title, kit, connection, dice, luck, handicaps and mods."""
    names = _key_names(net)

    def named(keys: list[KeyPlan]) -> list[str]:
        return [names[key] for key in keys]

    systems = {name: _system(system) for name, system in net.systems.items()}
    for system in net.systems.values():
        for file in system.files:
            held = {"keys": named(file.keys), "clues": named(file.clues)}
            program = file.program and _table(file.program, schema.CopyTable)
            systems[system.name].setdefault("files", {})[file.name] = _table(
                file, schema.FileTable, program=program, **held
            )
    cues = [{"system": system, "device": device, "after_ms": after_ms} for system, device, after_ms in net.job.cues]
    data = {
        **{key: value for key, value in top.items() if value != ()},
        "title": top["title"][:MAX_TEXT],
        "tier": net.tier,
        "links": [_table(link, schema.LinkTable, from_=link.source) for link in net.links],
        "job": _table(
            net.job,
            schema.JobTable,
            heading=named(net.job.heading),
            held=named(net.job.held),
            cues=cues,
            schedule=[asdict(beat) for beat in net.job.schedule],
        ),
        "systems": systems,
        "keys": {name: _table(key, schema.KeyTable, opens=key.opens or None) for key, name in names.items()},
        "opponents": {each.name: _opponent(each) for each in net.opponents},
    }
    return tomli_w.dumps(data | ({"decker": _table(decker, DeckerTable)} if decker else {}))


def with_choices(text: str, kit: str, dice: str, mods: tuple[str, ...]) -> str:
    """A scenario's own data, with other dice and mods; and with a kit in place of its own gear, if one is given."""
    chosen = {key: value for key, value in {"dice": dice, "kit": kit, "mods": mods}.items() if value}
    replaced = [*chosen, "decker"] if kit else [*chosen]
    return tomli_w.dumps({key: value for key, value in toml_of(text).items() if as_name(key) not in replaced} | chosen)


def _table(plan: object, keys_from: Any, **instead: Any) -> dict[str, Any]:
    """The plan's values for the keys of a scenario's class, without those that equal its defaults."""
    table = {}
    for each in fields(keys_from):
        value = instead[each.name] if each.name in instead else getattr(plan, each.name)
        default = {} if isinstance(each.default, Factory) else each.default  # type: ignore[arg-type]
        is_default = (tuple(value) if isinstance(value, list) else value) == default
        # A label that is left out is read as the name, and not as empty.
        if value is not None and (not is_default or each.name == "label"):
            table[key_of(each.name)] = value
    return table


def _system(system: SystemPlan) -> dict[str, Any]:
    parts = {
        "wires": [_table(wire, WireRow) for wire in system.wires],
        "ice": {role: _piece(piece) for role, piece in system.ice.items()},
        "devices": {device.name: _table(device, schema.DeviceTable) for device in system.devices},
    }
    return _table(system, schema.SystemTable, links=(), files={}, **parts)


def _piece(piece: PiecePlan) -> dict[str, Any]:
    """`false` and `[]` are written only where they override the role's default."""
    role = roles().get(piece.role)
    dormant = piece.dormant if piece.dormant or (role and role.dormant) else None
    lies = piece.lies if piece.lies or (role and role.lies) else None
    return _table(piece, schema.PieceTable, dormant=dormant, lies=lies)


def _opponent(plan: OpponentPlan) -> dict[str, Any]:
    is_rival = content.opponents().kinds[plan.kind].side == "intruder"
    blanks = {key: getattr(plan, key) or None for key in ("area", "temper", "beside", "drop")}
    kit = {"kit": plan.temper, "temper": None} if is_rival else {"kit": None}
    return _table(plan, schema.OpponentTable, **blanks | kit)


def _key_names(net: NetPlan) -> dict[KeyPlan, str]:
    in_files = (key for system in net.systems.values() for file in system.files for key in (*file.keys, *file.clues))
    keys = dict.fromkeys((*net.job.heading, *net.job.held, *in_files))
    return {key: f"{key.kind}-{number}" for number, key in enumerate(keys, start=1)}
