"""How things stand, in short sentences: the job and the deck, what is around, and the map."""

from collections.abc import Iterator

from netrunner import content
from netrunner.protocol.routes import neighbours, shortest_ways
from netrunner.protocol.view import Beat, DeckView, IceView, SystemView, View
from netrunner.session.news import is_last_chance, is_threat
from netrunner.text import jobs, opponents, systems, themes
from netrunner.text.draws import draw_text, is_on_offer
from netrunner.text.themes import Theme
from netrunner.text.vocabulary import reword
from netrunner.text.words import (
    alert_label,
    clock,
    counted,
    duration,
    ice_label,
    listed,
    moment_text,
    program_label,
    system_kind_label,
    who_label,
    words,
)
from netrunner.ui.plain.narrator import Fact


def status(view: View) -> Iterator[Fact]:
    deck = view.deck
    yield "clock", f"Clock {clock(view.clock_ms)}."
    yield "window", f"The window shuts at {duration(view.job.window_ms)}."
    yield "schedule", _schedule(view)
    yield from _task(view)
    yield "phase", f"Your Phase is {duration(deck.phase_ms)}."
    yield "memory", f"Memory {deck.memory_used} of {deck.memory}."
    yield from _health(view)
    yield from (("", f"Mod: {mod.label}. {reword(mod.text)}") for mod in map(content.mods().__getitem__, deck.mods))
    yield from [("", f"You have {counted(deck.free_moves, 'free move')}.")] if deck.free_moves else ()
    yield from _programs(deck, editable=view.clock_ms == 0)
    yield from (("", f"Key: {systems.key_text(key)}.") for key in view.keys)
    yield from (("", f"{owner.name} is {alert_label(owner.alert)}.") for owner in view.owners if owner.alert)
    for trace in view.traces:
        yield "", f"{program_label('trace')} at {trace.path[trace.step]}: {systems.trace_text(trace, view.clock_ms)}."
    states = {"You have been located.": view.located, "You are snared.": view.snared}
    states["Last chance to jack out in time."] = is_last_chance(view)
    yield from (("", text) for text, holds in states.items() if holds)


def surroundings(view: View, module: Theme) -> Iterator[Fact]:
    here, near = view.here, {name: hops for name, hops in neighbours(view, view.at) if name not in view.line}
    yield "place", _place(view)
    if forced := themes.forced_by(here):
        yield "", f"It forces its own module on you: {forced.label}. Type names for the true ones."
    yield from _system(here, forced or module) if here.name != view.line[0] else ()
    if near:
        names = (f"{name} ({hops} hops)" if hops > 1 else name for name, hops in near.items())
        yield "near", f"Next door: {', '.join(names)}."
    known = {system.name: system for system in view.systems}
    for name in near:
        yield from _system(known[name], forced or module)
    for other in opponents.everyone(view):
        yield from (("", sentence) for sentence in opponents.sentences(view, other))
    yield from (("", f"{opponents.tripwire_text(wire)} of {wire.system}.") for wire in view.tripwires)
    yield from (("", f"{opponents.rewired_text(view, owner.name)}.") for owner in view.owners if owner.rewired)


def coming(view: View) -> Iterator[tuple[object, str]]:
    """Each coming event, with a key that identifies it on later turns."""
    for moment in view.timeline:
        if moment.kind not in ("idle", "you", "window", "beat", "audit"):
            when = f"{moment_text(moment)} in {duration(moment.at_ms - view.clock_ms)}."
            yield moment, f"{'Danger' if is_threat(view, moment) else 'Coming'}: {when}"


def chart(view: View) -> Iterator[str]:
    yield f"Your line: {', '.join(view.line)}."
    ways, keepers = shortest_ways(view), {key.kept_at for key in view.keys if not key.held}
    for system in sorted(view.systems, key=lambda each: ways[each.name][0] if each.name in ways else 10**6):
        if system.name in view.line:
            continue
        hops, way = ways.get(system.name, (0, ()))
        route = listed(counted(hops, "hop"), f"by {way[0]}" if len(way) > 1 else "") if way else "no known way"
        marks = (
            "the target" if system.name == view.job.system else "",
            "visited" if system.visited else "",
            "keeps a key" if system.name in keepers else "",
            _draw(system),
        )
        yield f"{system.name}: {listed(system.city, system.security, route, *marks)}."


def _schedule(view: View) -> str:
    def what(beat: Beat) -> str:
        return f"{who_label(beat.who)} logs on" if beat.who and beat.kind == "keeper" else words().beats[beat.kind]

    beats = (f"{what(beat)} at {duration(beat.at_ms)}" for beat in view.schedule)
    return f"Schedule: {listed(*beats) or 'nothing more before the end'}."


def _draw(system: SystemView) -> str:
    draw = draw_text(system) if is_on_offer(system) else ""
    return listed(f"danger {system.danger}" if system.danger else "", f"draw: {draw}" if draw else "")


def _task(view: View) -> Iterator[Fact]:
    job = view.job
    if job.done:
        yield "", "The job is done: get out."
    for goal in () if job.done else job.goals:
        facts = listed(jobs.goal_text(goal), goal.city, jobs.goal_timing(goal, view.clock_ms))
        yield "", f"{'Done' if goal.done else 'To do'}: {facts}."
    if job.downloaded_ms and not job.goals[0].done:
        yield "", f"Downloaded: {duration(job.downloaded_ms)} of {duration(job.download_ms)}."
    yield from (("", f"In hand: {held}.") for held in systems.in_hand(view))
    yield from (("", f"{systems.dropped_text(piece)} of {piece.system}.") for piece in view.dropped)
    if view.loot:
        yield "", f"Loot: ${view.loot:,}."


def _health(view: View) -> Iterator[Fact]:
    rules = content.rules()
    yield "body", f"Body {view.body} of {rules.body}."
    if view.wits < rules.wits:
        yield "wits", f"Wits {view.wits} of {rules.wits}."
    if worn := [f"{program_label(slot.program)} by {slot.worn}" for slot in view.deck.programs if slot.worn]:
        yield "", f"Worn, until you load it again: {', '.join(worn)}."


def _programs(deck: DeckView, *, editable: bool) -> Iterator[Fact]:
    groups = {"Slots": "idle", "Spares": "spare"} if editable else {"Up": "up", "Running": "running"}
    for title, state in groups.items():
        if held := [f"{program_label(slot.program)} {slot.skill}" for slot in deck.programs if slot.state == state]:
            yield "", f"{title}: {', '.join(held)}."


def _place(view: View) -> str:
    here = view.here
    if here.name == view.line[0]:
        return f"You are at home, in {here.city}."
    room = f"{words().areas[view.area]} of " if len(here.areas) > 1 or here.security != "public" else ""
    access = "with no access" if here.access == "denied" else f"with {here.access} access"
    return f"You are at {room}{here.name}, {access}."


def _system(system: SystemView, module: Theme) -> Iterator[Fact]:
    name, areas, kind = system.name, words().areas, system_kind_label(system.kind).lower()
    yield (name, "is"), f"{name} is {listed(system.label, kind, system.city, system.security)}."
    yield from [((name, "draw"), f"On {name}: {draw}.")] if (draw := _draw(system)) else ()
    rest = [*systems.machine_facts(system), systems.calling_text(system), systems.trust_text(system)]
    grade = module.danger[grade_of - 1] if (grade_of := themes.danger_of(system)) else ""
    about_ice = systems.system_facts(system)[1:] if system.ice else []
    if facts := listed(grade, *about_ice, *rest, *systems.advantages(system)):
        yield (name, "facts"), f"On {name}: {facts}."
    for piece in system.ice:
        yield (name, "ice", piece.name), f"On {name}: {_piece(piece)}."
        for wire in piece.wires:
            yield (name, piece.name, wire), f"Wire of {ice_label(piece.name)}. {systems.wire_sentence(wire)}"
    for file in system.files:
        if file.kind != "paper" or systems.is_unread(file):
            sort = "the prize" if file.prize else "" if file.kind == "paper" else file.kind
            facts = listed(sort, f"at {areas[file.area]}", *systems.file_facts(file), *systems.file_obstacles(file))
            yield (name, "file", file.name), f"On {name}: file {file.name}, {facts}."
    for device in system.devices:
        used = "used" if device.used else ""
        facts = listed(device.label, f"at {areas[device.area]}", systems.protection(device), used)
        yield (name, "device", device.name), f"On {name}: device {device.name}, {facts}."
    if system.log and system.log.evidence:
        yield (name, "log"), f"On {name}: log, at {areas[system.log.area]}, {systems.log_text(system.log)}."


def _piece(piece: IceView) -> str:
    """A piece that the module renames also gets its true name, which is what actions take."""
    areas, is_renamed = words().areas, program_label(piece.program) != content.programs()[piece.program].label
    guards = f"guards {areas.get(piece.guards, piece.guards)}" if piece.guards else ""
    title = f"{systems.piece_title(piece)} ({piece.name})" if is_renamed else systems.piece_title(piece)
    where = systems.lock_text(piece), f"at {areas[piece.area]}", guards
    splice = (
        f"spliced: its next shot hits {who_label(piece.splice_victim) if piece.splice_victim else 'nobody'}"
        if piece.spliced
        else ""
    )
    return listed(title, *where, systems.piece_state(piece), splice, opponents.runner_text(piece))
