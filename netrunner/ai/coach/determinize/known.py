"""The plan of as much of the net as a view shows."""

from netrunner import content
from netrunner.content.nets import WireRow
from netrunner.netgen.outfit import Outfit
from netrunner.netgen.plan import DevicePlan, FilePlan, JobPlan, LinkPlan, NetPlan, PiecePlan, SystemPlan
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import FLOOR, LOGIN, FileView, IceView, SystemView, View, WireView
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout

_MILES_A_CITY = 800


def plan_of(view: View) -> NetPlan:
    """Ice has its name for a role. A wire to ice that has not been found still leads to `?`."""
    job = view.job
    net = NetPlan(job.tier, JobPlan(job.kind, job.prize or job.prize_label, job.system, window_ms=job.window_ms))
    cities = list(dict.fromkeys(system.city for system in view.systems))
    for system in view.systems:
        net.systems[system.name] = _system(view, system, _MILES_A_CITY * cities.index(system.city))
    for link in view.links:
        carrier = "open" if link.kind == "dialled" else link.kind
        net.links.append(LinkPlan(link.source, link.to, 0, link.hops, "open", carrier, link.delay))
    return net


def outfit_of(view: View) -> Outfit:
    """Cards and the specialty are counted into each program's skill."""
    seen, rules = view.deck, content.rules()
    model, rig = content.gear().decks[seen.model], content.gear().rigs[seen.rig]
    speed_index = max(1, round(rig.phase_percent * (100 + seen.lag_percent) / (10 * seen.phase_ms)))
    lent = sum(content.programs()[slot.program].lends_memory for slot in seen.programs if slot.state == "up")
    machine = model.complexity, speed_index, seen.slots, seen.memory - lent, seen.connection
    deck = Deck(seen.model, seen.rig, *machine)
    copies = [(slot, Copy(slot.program, slot.skill + slot.worn, worn=slot.worn)) for slot in seen.programs]
    slots = tuple(copy for slot, copy in copies if slot.state != "spare")
    spares = tuple(
        Copy(copy.program, copy.skill, found=True) for slot, copy in copies if slot.state == "spare" and slot.carried
    )
    decker = Decker(view.body, seen.hacking, rules.deck_operation, rules.programming, view.wits)
    return Outfit(decker, deck, Loadout(slots, spares))


def _system(view: View, seen: SystemView, mile: int) -> SystemPlan:
    tier = content.tiers()[view.job.tier]
    is_surveyed = seen.phase_ms is not None
    skills = [piece.skill for piece in seen.ice if piece.guards and piece.skill]
    logins = [each.at_ms for each in view.timeline if (each.kind, each.system) == ("staff-login", seen.name)]
    system = SystemPlan(
        *(seen.name, seen.label, seen.kind, seen.security, seen.owner, seen.city),
        complexity=seen.complexity or tier.complexity,
        phase_ms=seen.phase_ms or tier.phase_ms,
        ice_skill=skills[0] if skills else tier.ice_skill,
        areas=seen.areas if is_surveyed else (FLOOR,) if seen.security == "public" else (LOGIN, FLOOR),
        trusts=[name for name in seen.trusts or () if any(each.name == name for each in view.systems)],
        trusted_only=seen.trusted_only,
        ice_age_months=seen.ice_age_months or 0,
        tuning=seen.tuning or "stock",
        staff_offset_ms=logins[0] % tier.staff_login_ms if logins else 0,
        mile=mile,
        protocol=seen.protocol,
        cores=seen.cores or 1,
        hardened=bool(seen.hardened),
        subscribers=list(seen.subscribers),
    )
    system.files = [_file(view, file) for file in seen.files]
    system.devices = [DevicePlan(each.name, each.label, each.kind, each.area, each.grade) for each in seen.devices]
    system.ice = {piece.name: _piece(view, system, piece) for piece in seen.ice}
    system.wires = [_wire(piece, wire) for piece in seen.ice for wire in piece.wires]
    return system


def _file(view: View, seen: FileView) -> FilePlan:
    edits = content.jobs()[view.job.kind].edits if any(goal.thing == seen.name for goal in view.job.goals) else ()
    return FilePlan(
        *(seen.name, seen.label, seen.area, seen.text or "", seen.download_ms),
        value=seen.value,
        program=Copy(seen.program, view.deck.hacking, found=True) if seen.program else None,
        kind=seen.kind,
        grade=seen.grade,
        state=seen.state,
        edits=edits,
        cipher=seen.cipher,
        pad=seen.pad,
        exploit=2 * (seen.kind == "exploit"),
    )


def _piece(view: View, system: SystemPlan, seen: IceView) -> PiecePlan:
    piece = PiecePlan(seen.name, seen.program, seen.area, seen.skill or system.ice_skill, integral=seen.integral)
    piece.lock, piece.rating = seen.lock or piece.lock, seen.rating or piece.rating
    gate = content.programs()[seen.program].gate
    is_line = any({system.name, seen.guards} == {link.source, link.to} for link in view.links)
    if gate:
        piece.guards = "prize" if gate == "datakey" else seen.guards if seen.guards in system.areas else "line"
        piece.line_to = seen.guards if is_line else None
    elif seen.program == "camouflage":
        # What it really hides is left out.
        piece.line_to = next(neighbours(view, system.name))[0]
    return piece


def _wire(piece: IceView, seen: WireView) -> WireRow:
    """A condition that has not been read is taken for the commonest on that trigger."""
    conditions: tuple[int, bool, int, str | None]
    if seen.unread:
        conditions = {"miss": (2, False, 0, None), "connect": (1, True, 0, None)}.get(seen.when, (1, False, 2, None))
    else:
        conditions = seen.nth, seen.stranger, seen.min_alert, seen.alive
    return WireRow(piece.name, seen.when, seen.launch, seen.order, seen.asks, *conditions)
