"""How things stand, in sentences: the job, the deck, this system, its neighbours, and what comes next."""

from collections.abc import Iterable, Iterator

from netrunner import content
from netrunner.narration import jobs, opponents, systems, things
from netrunner.narration.words import alert_label, clock, counted, duration, moment_text, program_label, words
from netrunner.protocol.routes import neighbours, shortest_ways
from netrunner.protocol.view import DeckView, SystemView, View


def situation(view: View) -> Iterator[str]:
    deck = view.deck
    yield f"Clock {clock(view.clock_ms)} of {duration(view.job.window_ms)}."
    yield from _task(view)
    yield f"Line: {', '.join(view.line)}. Phase {duration(deck.phase_ms)}. Memory {deck.memory_used} of {deck.memory}."
    yield from _health(view)
    yield from _programs(deck, editable=view.clock_ms == 0)
    yield from (f"Key: {systems.key_text(key)}." for key in view.keys)
    if alerts := [f"{owner.name} is at {alert_label(owner.alert)}" for owner in view.owners if owner.alert]:
        yield f"Alert: {'; '.join(alerts)}."
    yield _place(view)
    yield from _contents(view.here)
    yield from _surroundings(view)
    yield from _company(view)
    for trace in view.traces:
        yield f"Trace at {trace.path[trace.step]}: {systems.trace_text(trace, view.clock_ms)}."
    if view.located:
        yield "You have been located."
    coming = (
        f"{moment_text(moment)} in {duration(moment.at_ms - view.clock_ms)}"
        for moment in view.timeline
        if moment.kind != "idle"
    )
    yield f"Coming: {'; '.join(coming)}."


def _task(view: View) -> Iterator[str]:
    job = view.job
    if job.done:
        yield "The job is done: get out."
    for goal in () if job.done else job.goals:
        state = "Done" if goal.done else "To do"
        yield f"{state}: {_listed([jobs.goal_text(goal), goal.city, jobs.goal_timing(goal, view.clock_ms)])}."
    if job.downloaded_ms and not job.goals[0].done:
        yield f"Downloaded: {duration(job.downloaded_ms)} of {duration(job.download_ms)}."
    if held := things.in_hand(view):
        yield f"In hand: {'; '.join(held)}."
    yield from (f"{things.dropped_text(piece)} of {piece.system}." for piece in view.dropped)
    if view.loot:
        yield f"Loot: ${view.loot:,}."


def _health(view: View) -> Iterator[str]:
    rules = content.rules()
    in_peril = any(map(opponents.can_harm, view.opponents)) or any(
        content.programs()[piece.program].harms for piece in view.here.ice
    )
    if in_peril or view.body < rules.body:
        yield f"Body {view.body} of {rules.body}."
    if view.wits < rules.wits:
        yield f"Wits {view.wits} of {rules.wits}."
    if worn := [f"{program_label(slot.program)} by {slot.worn}" for slot in view.deck.programs if slot.worn]:
        yield f"Worn, until you load it again: {', '.join(worn)}."


def _company(view: View) -> Iterator[str]:
    yield from (opponents.description(view, other) for other in opponents.everyone(view))
    yield from (f"{opponents.tripwire_text(wire)} of {wire.system}." for wire in view.tripwires)
    yield from (f"{opponents.rewired_text(view, owner.name)}." for owner in view.owners if owner.rewired)
    if view.snared:
        yield "You are snared."


def _programs(deck: DeckView, *, editable: bool) -> Iterator[str]:
    groups = {"Slots": "idle", "Spares": "spare"} if editable else {"Up": "up", "Running": "running"}
    for title, state in groups.items():
        if held := [f"{program_label(slot.program)} {slot.skill}" for slot in deck.programs if slot.state == state]:
            yield f"{title}: {', '.join(held)}."


def _place(view: View) -> str:
    here = view.here
    if here.name == view.line[0]:
        return f"You are at home, in {here.city}."
    room = f"{words().areas[view.area]} of " if len(here.areas) > 1 or here.security != "public" else ""
    access = "with no access" if here.access == "denied" else f"with {here.access} access"
    return f"You are at {room}{here.name} ({_described(here)}), {access}."


def _surroundings(view: View) -> Iterator[str]:
    near = dict(neighbours(view, view.at))
    for name, hops in near.items():
        if name not in view.line:
            other = view.system(name)
            yield f"{'Next door' if hops == 1 else counted(hops, 'hop') + ' away'}: {name} ({_described(other)})."
            yield from _contents(other)
    ways, farther = shortest_ways(view), dict[str, list[str]]()
    for system in view.systems:
        if system.name not in near and system.name not in view.line:
            by = f"by way of {ways[system.name][1][0]}" if system.name in ways else "by no known way"
            farther.setdefault(by, []).append(f"{system.name} ({system.city})")
    yield from (f"Farther, {by}: {', '.join(names)}." for by, names in farther.items())


def _described(system: SystemView) -> str:
    kind, facts = content.system_tables().kinds[system.kind].label.lower(), systems.system_facts(system)
    rest = [*systems.machine_facts(system), systems.calling_text(system), systems.trust_text(system)]
    return _listed([system.label, kind, system.city, *facts, *rest, *systems.advantages(system)])


def _contents(system: SystemView) -> Iterator[str]:
    areas = words().areas
    for piece in system.ice:
        guards = f"guards {areas.get(piece.guards, piece.guards)}" if piece.guards else ""
        facts = _listed(
            [
                systems.piece_title(piece),
                systems.lock_text(piece),
                f"at {areas[piece.area]}",
                guards,
                systems.piece_state(piece),
                opponents.runner_text(piece),
            ]
        )
        yield " ".join([f"  {facts}.", *map(systems.wire_sentence, piece.wires)])
    for file in system.files:
        if file.kind != "paper" or things.is_unread(file):
            kind = "the prize" if file.prize else file.kind * (file.kind != "paper")
            facts = _listed([kind, f"at {areas[file.area]}", *things.file_facts(file), *things.file_obstacles(file)])
            yield f"  File {file.name}, {facts}."
    for device in system.devices:
        facts = _listed([device.label, f"at {areas[device.area]}", things.protection(device), "used" * device.used])
        yield f"  Device {device.name}, {facts}."
    if system.log and system.log.evidence:
        yield f"  Log, at {areas[system.log.area]}: {systems.log_text(system.log)}."


def _listed(facts: Iterable[str]) -> str:
    return ", ".join(filter(None, facts))
