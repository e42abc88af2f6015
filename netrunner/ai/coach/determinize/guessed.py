"""What a plan lacks that a view does not show: systems heard of, keys, the job's things, and ice not yet found."""

from functools import cache

from attrs import evolve

from netrunner import content, netgen
from netrunner.ai.planner import exploring
from netrunner.core.luck import Stream
from netrunner.netgen.plan import DevicePlan, FilePlan, KeyPlan, LinkPlan, NetPlan, PiecePlan, SystemPlan
from netrunner.netgen.scenario.expanding import door_to
from netrunner.protocol.routes import shortest_ways
from netrunner.protocol.view import FLOOR, LOGIN, UNKNOWN, VAULT, KeyView, SystemView, View

BACKUP = "backup?"
_MODELS = 4
_MISSED_PERCENT = 12
"""How much of a system's ice a look leaves unfound."""
_ON_EVERY_TARGET = ("front-door", "vault-door", "control-door", "alarm", "trace", "bloodhound")


@cache
def _model_net(tier: int, number: int) -> NetPlan:
    """A net of another seed, which shows what is usual."""
    return netgen.generate(number, tier, "steal")


def fill_in(net: NetPlan, view: View, luck: Stream, *, is_generated: bool) -> None:
    model = _model_net(net.tier, luck.below(_MODELS))
    for name, city in _heard_of(view).items():
        if name not in net.systems:
            _add_system(net, view, name, city, model.target if name == view.job.system else None)
    seen = {system.name: system for system in view.systems}
    if view.job.system not in seen or seen[view.job.system].phase_ms is None:
        net.target.areas = model.target.areas if net.target.security != "public" else net.target.areas
    _stage_the_job(net, view, is_generated=is_generated)
    if is_generated and net.prize and model.job.backup:
        _add_backup(net, view, model.systems[model.job.backup])
    for system in net.systems.values():
        if is_generated and system is net.target:
            _add_unfound_ice(system, seen.get(system.name), model.target, _ON_EVERY_TARGET, luck)
        elif is_generated and system.security == "secure" and system.name in seen:
            alike = [each for each in model.systems.values() if each.security == "secure"] or [model.target]
            _add_unfound_ice(system, seen[system.name], luck.pick(alike), (), luck)
        _tie_loose_ends(system)
    for key in view.keys:
        _hide_key(net, key)


def _heard_of(view: View) -> dict[str, str]:
    cities = {view.job.system: view.job.city, **{goal.system: goal.city for goal in view.job.goals}}
    cities |= {goal.thing: goal.city for goal in view.job.goals if goal.kind == "tap"}
    cities |= {name: key.kept_in_city for key in view.keys for name in (key.system, key.kept_at) if name not in cities}
    return cities | {each.system: view.here.city for each in (*view.opponents, *view.last_seen)}


def _add_system(net: NetPlan, view: View, name: str, city: str, model: SystemPlan | None) -> None:
    """Just beyond the likeliest lead."""
    lead = exploring.best_lead(view, {each: cost for each, (cost, _) in shortest_ways(view).items()}, name, city)
    beyond, tier = net.systems[lead or view.at], content.tiers()[net.tier]
    kinds = {"deliver": "pirate-board", "tap": "telco"}
    kind = next((kinds[goal.kind] for goal in view.job.goals if goal.system == name and goal.kind in kinds), "office")
    is_owners = name == view.job.system or exploring.owner_address(name) == exploring.owner_address(view.job.system)
    front = name, name, kind, model.security if model else "normal", view.job.owner if is_owners else name, city
    system = net.systems[name] = SystemPlan(*front, ice_age_months=0 if model else 6, areas=(LOGIN, FLOOR))
    system.complexity, system.phase_ms, system.ice_skill = tier.complexity, tier.phase_ms, tier.ice_skill
    net.links.append(LinkPlan(beyond.name, name, 0, 1 if beyond.city == city else 3))


def _stage_the_job(net: NetPlan, view: View, *, is_generated: bool) -> None:
    job, row, tier = view.job, content.jobs()[view.job.kind], content.tiers()[net.tier]
    grade = tier.prize_grade if is_generated else "confidential"
    if row.prize and net.prize is None:
        held = next((each for each in view.cargo if each.prize), None)
        cipher = held.cipher if held else (tier.complexity + 2) * any(goal.kind == "decrypt" for goal in job.goals)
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
            system.files += [evolve(copy, state="wiped" if goal.done else "intact")] * is_missing
        elif goal.kind == "switch":
            net.job.cues.append((goal.system, goal.thing, goal.after_ms or 0))
            system.devices += [DevicePlan(goal.thing, goal.thing, "camera", FLOOR)] * is_missing
        elif goal.kind == "tap":
            net.job.subscriber = goal.thing
            system.subscribers += [goal.thing] * (goal.thing not in system.subscribers)


def _add_backup(net: NetPlan, view: View, model: SystemPlan) -> None:
    """Guarded as the model's is, and beside the target."""
    ice = {role: piece for role, piece in model.ice.items() if piece.line_to is None and piece.guards != "prize"}
    wires = [wire for wire in model.wires if all(role in ice for role in wire.roles)]
    bare = SystemPlan(BACKUP, BACKUP, model.kind, model.security, view.job.owner, view.job.city)
    machine = {key: getattr(model, key) for key in ("complexity", "phase_ms", "ice_skill", "ice_age_months", "areas")}
    net.systems[BACKUP], net.job.backup = evolve(bare, ice=ice, wires=wires, **machine), BACKUP
    net.links.append(LinkPlan(net.lines_of(view.job.system)[0][0], BACKUP, 0, 1))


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


def _tie_loose_ends(system: SystemPlan) -> None:
    """Every login has a Password, and every wire leads somewhere."""
    if system.security != "public" and all(piece.guards != FLOOR for piece in system.ice.values()):
        system.ice["login?"] = PiecePlan("login?", "password", LOGIN, system.ice_skill, FLOOR)
    if any(piece.guards == "prize" for piece in system.ice.values()) and all(f.kind == "paper" for f in system.files):
        system.files.append(FilePlan("file?", "File", system.area_or_floor(VAULT), "", 1000, kind="data"))
    wires = [wire for wire in system.wires if UNKNOWN not in (wire.asks, wire.alive)]
    for place, wire in enumerate(wires):
        if wire.launch == UNKNOWN:
            traces = [role for role, piece in system.ice.items() if piece.program == "trace"]
            is_traced = any(each.on == wire.on and each.launch in traces for each in wires)
            program = "alarm" if wire.when not in ("sound", "fail", "report") else "sever" if is_traced else "trace"
            wires[place] = evolve(wire, launch=unfound(system, program))
    system.wires = wires


def unfound(system: SystemPlan, program: str) -> str:
    role = f"{program}?"
    system.ice.setdefault(role, PiecePlan(role, program, FLOOR, system.ice_skill))
    return role


def _hide_key(net: NetPlan, seen: KeyView) -> None:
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
