"""One system of a scenario, with its defaults filled in and its patterns expanded."""

from functools import cache
from typing import Any

from attrs import asdict, evolve

from netrunner import content
from netrunner.content.nets import Role, WireRow
from netrunner.content.toml_schema import BadFileError, PastLimitError, unknown
from netrunner.netgen.plan import HOME, DevicePlan, FilePlan, PiecePlan, SystemPlan
from netrunner.netgen.scenario import shape
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, FileKind
from netrunner.rules.deck.components import Copy

MOST_ICE = 200
_SMALL_FILE_MS = 1000
_NOT_COPIED = ("links", "wires", "ice", "files", "devices", "areas")


def system_plan(name: str, typed: shape.System, tier: int, job: shape.Job, prize: str) -> SystemPlan:
    """`prize` is the name of the job's file here, if there is one."""
    place, row = f"systems.{name}", content.tiers()[tier]
    if len(typed.ice) > MOST_ICE:
        raise PastLimitError(f"{place}.ice", f"a system has at most {MOST_ICE} pieces of ice. Split it in two.")
    kind = HOME if name == HOME else typed.kind
    if kind == HOME != name:
        raise BadFileError(f"{place}.kind", "only `home` is of this kind. Try `personal`.")
    defaults: dict[str, Any] = {
        "security": content.system_tables().kinds[kind].security[0],
        "owner": typed.label,
        "complexity": row.complexity,
        "phase_ms": row.phase_ms,
        "ice_skill": row.ice_skill,
    }
    given = {key: value for key, value in given_fields(typed).items() if key not in _NOT_COPIED}
    lists = {key: list(given[key]) for key in ("trusts", "subscribers", "patterns")}
    system = SystemPlan(name, **{**defaults, **given, **lists, "kind": kind})
    files = typed.files if not prize or prize in typed.files else {prize: shape.File(job.prize), **typed.files}
    system.files = [
        _file(each, file, system, tier, job.kind if each == prize else None) for each, file in files.items()
    ]
    system.devices = [DevicePlan(each, **asdict(device)) for each, device in typed.devices.items()]
    system.wires = [WireRow(**asdict(wire)) for wire in typed.wires]
    _add_ice(system, typed)
    system.areas = typed.areas or _areas_in_use(system)
    return system


def given_fields(typed: Any) -> dict[str, Any]:
    return {key: value for key, value in asdict(typed, recurse=False).items() if value is not None}


def _file(name: str, typed: shape.File, system: SystemPlan, tier: int, job: str | None) -> FilePlan:
    """Its keys and clues are added once every system is known."""
    row = content.jobs()[job] if job else None
    sorts: dict[FileKind, object] = {
        "program": typed.program,
        "exploit": typed.exploit,
        "record": typed.edits,
        "data": typed.download_ms or typed.value,
    }
    kind = typed.kind or (row and row.prize) or next((sort for sort, sign in sorts.items() if sign), "paper")
    size_ms = (
        content.tiers()[tier].download_ms * row.prize_percent // 100 if row else _SMALL_FILE_MS * (kind != "paper")
    )
    defaults: dict[str, Any] = {
        "area": VAULT if row and system.security != "public" else FLOOR,
        "download_ms": size_ms,
        "edits": row.edits if row else (),
    }
    program = Copy(**asdict(typed.program), found=True) if typed.program else None
    return FilePlan(
        name, **{**defaults, **given_fields(typed), "kind": kind, "program": program, "keys": [], "clues": []}
    )


def _add_ice(system: SystemPlan, typed: shape.System) -> None:
    book, pieces = content.pattern_book(), dict(typed.ice)
    for pattern in (book.patterns[name] for name in dict.fromkeys(typed.patterns)):
        for role in (*pattern.pieces, *(role for wire in pattern.wires for role in wire.roles)):
            pieces.setdefault(role, shape.Piece())
        system.wires += [wire for wire in pattern.wires if wire not in system.wires]
    system.ice = {role: _piece(system, role, piece, typed.areas) for role, piece in pieces.items()}
    if system.security != "public" and all(piece.guards != FLOOR for piece in system.ice.values()):
        system.ice = {"front-door": _piece(system, "front-door", shape.Piece(), typed.areas), **system.ice}


def _piece(system: SystemPlan, name: str, typed: shape.Piece, areas: tuple[str, ...] | None) -> PiecePlan:
    """A piece that is named after a role or a program takes its defaults from that."""
    role = roles().get(name)
    if typed.program and (role is None or role.program != typed.program):
        role = Role(typed.program, (FLOOR,))
    if role is None:
        error = unknown(f"systems.{system.name}.ice.{name}", name, "role or ice", roles())
        raise BadFileError(error.place, f"{error.problem} Or give it a `program`.")
    guards = typed.guards or ("line" if typed.line_to and content.programs()[role.program].gate else role.guards)
    usual = LOGIN if guards == FLOOR else FLOOR if guards in shape.AREAS else role.areas[0]
    is_there = usual in areas if areas else system.security != "public"
    piece = PiecePlan(name, role.program, usual if is_there else FLOOR, system.ice_skill, guards)
    return evolve(evolve(piece, dormant=role.dormant, guise=role.guise, lies=role.lies), **given_fields(typed))


@cache
def roles() -> dict[str, Role]:
    plain = {name: Role(name, (FLOOR,)) for name, row in content.programs().items() if row.side == "ice"}
    return plain | content.pattern_book().roles


def _areas_in_use(system: SystemPlan) -> tuple[str, ...]:
    used = [FLOOR, *[LOGIN] * (system.security != "public")]
    used += [each.area for things in (system.files, system.devices) for each in things]
    used += [area for piece in system.ice.values() for area in (piece.area, piece.guards or FLOOR)]
    return tuple(area for area in shape.AREAS if area in used)
