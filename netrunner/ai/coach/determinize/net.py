"""The plan of a net that agrees with a view: what the view shows, and guesses at the rest."""

from functools import cache

from attrs import evolve

from netrunner import content
from netrunner.ai.coach.determinize import draws
from netrunner.ai.planner import routes
from netrunner.content.gear import Capability
from netrunner.content.nets import WireRow
from netrunner.core.fields import copy_fields
from netrunner.core.luck import Stream
from netrunner.netgen import generator
from netrunner.netgen.outfit import Outfit
from netrunner.netgen.plan import (
    DevicePlan,
    FilePlan,
    JobPlan,
    KeyPlan,
    LinkPlan,
    NetPlan,
    PiecePlan,
    SystemPlan,
    door_to,
)
from netrunner.protocol.routes import neighbours, shortest_ways
from netrunner.protocol.view import FLOOR, LOGIN, UNKNOWN, VAULT, FileView, IceView, KeyView, SystemView, View, WireView
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout

_MILES_A_CITY = 800
_BACKUP = "backup?"
_MODELS = 4
_MISSED_PERCENT = 12
"""How much of a system's ice a look leaves unfound."""
_ON_EVERY_TARGET = ("front-door", "vault-door", "control-door", "alarm", "trace", "bloodhound")
"""Roles of `assets/patterns.toml`."""


def known_net(view: View) -> NetPlan:
    """What the view shows. A piece's name is its role, and a wire to ice that has not been found still leads to `?`."""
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
    return Outfit(decker, deck, Loadout(slots, spares), seen.mods)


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
        band=seen.band,
        lane=seen.lane,
        danger=seen.danger,
    )
    system.files = [_file(view, file) for file in seen.files]
    system.devices = [copy_fields(DevicePlan, each) for each in seen.devices]
    system.ice = {piece.name: _piece(view, system, piece) for piece in seen.ice}
    system.wires = [_wire(piece, wire) for piece in seen.ice for wire in piece.wires]
    return system


def _file(view: View, seen: FileView) -> FilePlan:
    edits = content.jobs()[view.job.kind].edits if any(goal.thing == seen.name for goal in view.job.goals) else ()
    program = Copy(seen.program, view.deck.hacking, found=True) if seen.program else None
    exploit = 2 if seen.kind == "exploit" else 0
    return copy_fields(FilePlan, seen, text=seen.text or "", program=program, edits=edits, exploit=exploit)


def _piece(view: View, system: SystemPlan, seen: IceView) -> PiecePlan:
    piece = PiecePlan(seen.name, seen.program, seen.area, seen.skill or system.ice_skill, integral=seen.integral)
    piece.lock, piece.rating = seen.lock or piece.lock, seen.rating or piece.rating
    gate = content.programs()[seen.program].gate
    is_line = any({system.name, seen.guards} == {link.source, link.to} for link in view.links)
    if gate:
        piece.guards = "prize" if gate == "datakey" else seen.guards if seen.guards in system.areas else "line"
        piece.line_to = seen.guards if is_line else None
    elif content.does(seen.program, "hides-links"):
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


@cache
def _model_net(tier: int, number: int) -> NetPlan:
    """A net of another seed, which shows what is usual."""
    return generator.generate(number, tier, "steal")


def add_guesses(net: NetPlan, view: View, luck: Stream, *, is_generated: bool) -> None:
    """Adds the systems that have only been heard of, the job's things, ice not yet found, and keys."""
    model = _model_net(net.tier, luck.below(_MODELS))
    for name, city in _heard_of(view).items():
        if name not in net.systems:
            _add_system(net, view, name, city, model.target if name == view.job.system else None)
    seen = {system.name: system for system in view.systems}
    if view.job.system not in seen or seen[view.job.system].phase_ms is None:
        net.target.areas = model.target.areas if net.target.security != "public" else net.target.areas
    _add_the_jobs_things(net, view, is_generated=is_generated)
    if is_generated and net.prize and model.job.backup:
        _add_backup(net, view, model.systems[model.job.backup])
    for system in net.systems.values():
        if is_generated and system is net.target:
            _add_unfound_ice(system, seen.get(system.name), model.target, _ON_EVERY_TARGET, luck)
        elif is_generated and system.security == "secure" and system.name in seen:
            alike = [each for each in model.systems.values() if each.security == "secure"] or [model.target]
            _add_unfound_ice(system, seen[system.name], luck.pick(alike), (), luck)
        _complete(system)
    for key in view.keys:
        _place_key(net, key)
    for each in view.systems:
        draws.add_to_plan(net, each)


def _heard_of(view: View) -> dict[str, str]:
    cities = {view.job.system: view.job.city, **{goal.system: goal.city for goal in view.job.goals}}
    cities |= {goal.thing: goal.city for goal in view.job.goals if goal.kind == "tap"}
    cities |= {name: key.kept_in_city for key in view.keys for name in (key.system, key.kept_at) if name not in cities}
    return cities | {each.system: view.here.city for each in (*view.opponents, *view.last_seen)}


def _add_system(net: NetPlan, view: View, name: str, city: str, model: SystemPlan | None) -> None:
    """Adds it just beyond the system that is likeliest to lead to it."""
    lead = routes.best_to_explore(view, {each: cost for each, (cost, _) in shortest_ways(view).items()}, name, city)
    beyond, tier = net.systems[lead or view.at], content.tiers()[net.tier]
    kinds = {"deliver": "pirate-board", "tap": "telco"}
    kind = next((kinds[goal.kind] for goal in view.job.goals if goal.system == name and goal.kind in kinds), "office")
    is_owners = name == view.job.system or routes.owner_address(name) == routes.owner_address(view.job.system)
    front = name, name, kind, model.security if model else "normal", view.job.owner if is_owners else name, city
    system = net.systems[name] = SystemPlan(*front, ice_age_months=0 if model else 6, areas=(LOGIN, FLOOR))
    system.complexity, system.phase_ms, system.ice_skill = tier.complexity, tier.phase_ms, tier.ice_skill
    net.links.append(LinkPlan(beyond.name, name, 0, 1 if beyond.city == city else 3))


def _add_the_jobs_things(net: NetPlan, view: View, *, is_generated: bool) -> None:
    job, row, tier = view.job, content.jobs()[view.job.kind], content.tiers()[net.tier]
    grade = tier.prize_grade if is_generated else "confidential"
    if row.prize and net.prize is None:
        held = next((each for each in view.cargo if each.prize), None)
        usual_cipher = tier.complexity + 2 if any(goal.kind == "decrypt" for goal in job.goals) else 0
        cipher = held.cipher if held else usual_cipher
        prize = FilePlan(job.prize, job.prize, net.target.area_or_floor(VAULT), "", job.download_ms, kind=row.prize)
        is_pad = held is not None and held.pad
        net.target.files.insert(0, evolve(prize, grade=grade, edits=row.edits, cipher=cipher, pad=is_pad))
    for goal in job.goals:
        system = net.systems[goal.system]
        is_missing = goal.thing not in system.names_taken()
        if goal.kind == "deliver":
            net.job.fence = goal.system
        elif goal.kind == "wipe" and goal.thing != job.prize:
            net.job.mirror = goal.system
            copy = FilePlan(goal.thing, goal.thing, FLOOR, "", job.download_ms, kind="record", edits=row.edits)
            if is_missing:
                system.files.append(evolve(copy, state="wiped" if goal.done else "intact"))
        elif goal.kind == "switch":
            net.job.cues.append((goal.system, goal.thing, goal.after_ms or 0))
            if is_missing:
                system.devices.append(DevicePlan(goal.thing, goal.thing, "camera", FLOOR))
        elif goal.kind == "tap":
            net.job.subscriber = goal.thing
            if goal.thing not in system.subscribers:
                system.subscribers.append(goal.thing)


def _add_backup(net: NetPlan, view: View, model: SystemPlan) -> None:
    """Guarded as the model's is, and beside the target."""
    ice = {role: piece for role, piece in model.ice.items() if piece.line_to is None and piece.guards != "prize"}
    wires = [wire for wire in model.wires if all(role in ice for role in wire.roles)]
    bare = SystemPlan(_BACKUP, _BACKUP, model.kind, model.security, view.job.owner, view.job.city)
    machine = {key: getattr(model, key) for key in ("complexity", "phase_ms", "ice_skill", "ice_age_months", "areas")}
    net.systems[_BACKUP], net.job.backup = evolve(bare, ice=ice, wires=wires, **machine), _BACKUP
    net.links.append(LinkPlan(net.lines_of(view.job.system)[0][0], _BACKUP, 0, 1))


def _add_unfound_ice(
    system: SystemPlan, seen: SystemView | None, model: SystemPlan, sure: tuple[str, ...], luck: Stream
) -> None:
    """The model's pieces stand for those of the same sort that are known, and some of the rest are added."""
    if system.security == "public" or (seen and seen.access == "admin"):
        return
    is_read = [piece.name for piece in seen.ice if piece.mapped] if seen else []
    spare, roles = dict(system.ice), dict[str, str]()
    for role, piece in sorted(model.ice.items(), key=lambda pair: pair[0] not in sure):
        sort = piece.guise or piece.program, piece.guards
        twin = next((name for name, each in spare.items() if (each.program, each.guards) == sort), None)
        is_likely = role in sure or seen is None or not (seen.scouted or seen.visited)
        if twin:
            roles[role] = spare.pop(twin).role
        elif (is_likely or luck.below(100) < _MISSED_PERCENT) and _could_be_unseen(system, seen, piece):
            roles[role] = f"{role}?"
            system.ice[roles[role]] = evolve(piece, role=roles[role], area=system.area_or_floor(piece.area))
    for wire in model.wires:
        if all(role in roles for role in wire.roles) and roles[wire.on] not in is_read:
            launch, asks, alive = (roles.get(each or "") for each in (wire.launch, wire.asks, wire.alive))
            system.wires.append(evolve(wire, on=roles[wire.on], launch=launch, asks=asks, alive=alive))


def _could_be_unseen(system: SystemPlan, seen: SystemView | None, piece: PiecePlan) -> bool:
    """A gate shows itself to anyone who stands before it."""
    if piece.guards is None:
        return piece.line_to is None
    is_unapproached = seen is None or not seen.visited or (seen.access == "denied" and piece.area != LOGIN)
    return is_unapproached and piece.guards in system.areas


def _complete(system: SystemPlan) -> None:
    """Every login has a Password, and every wire leads somewhere."""
    if system.security != "public" and all(piece.guards != FLOOR for piece in system.ice.values()):
        system.ice["login?"] = PiecePlan(
            "login?", content.programs_that("asks-password")[0], LOGIN, system.ice_skill, FLOOR
        )
    if any(piece.guards == "prize" for piece in system.ice.values()) and all(f.kind == "paper" for f in system.files):
        system.files.append(FilePlan("file?", "File", system.area_or_floor(VAULT), "", 1000, kind="data"))
    wires = [wire for wire in system.wires if UNKNOWN not in (wire.asks, wire.alive)]
    for place, wire in enumerate(wires):
        if wire.launch == UNKNOWN:
            traces = [role for role, piece in system.ice.items() if content.does(piece.program, "traces")]
            is_traced = any(each.on == wire.on and each.launch in traces for each in wires)
            reprisal: Capability = "severs" if is_traced else "traces"
            tag = reprisal if wire.when in ("sound", "fail", "report") else "raises-alert"
            wires[place] = evolve(wire, launch=assume_ice(system, tag))
    system.wires = wires


def assume_ice(system: SystemPlan, tag: Capability) -> str:
    """Adds a piece with a capability, unless an earlier guess has. Returns its role."""
    program = content.programs_that(tag)[0]
    role = f"{program}?"
    system.ice.setdefault(role, PiecePlan(role, program, FLOOR, system.ice_skill))
    return role


def _place_key(net: NetPlan, seen: KeyView) -> None:
    system, sort = net.systems[seen.system], "datakey" if seen.kind == "datakey" else "password"
    gates = [role for role, piece in system.ice.items() if content.programs()[piece.program].gate == sort]
    fitting = [role for role in gates if sort == "datakey" or door_to(system.ice[role].guards) == seen.door]
    needs_gate = seen.kind in ("password", "admin", "datakey")
    if seen.kind == "address" or (needs_gate and not fitting):
        return
    key = KeyPlan(seen.kind, seen.system, seen.door, fitting[0] if needs_gate else "", seen.kept_at)
    holder = net.systems[seen.kept_at]
    papers = [file for file in holder.files if file.kind == "paper" and bool(file.text) == seen.held]
    if not papers:
        papers.append(FilePlan(f"paper-{len(holder.files)}?", "Paper", FLOOR))
        holder.files += papers
    papers[-1].keys.append(key)
    (net.job.held if seen.held else net.job.heading).append(key)
