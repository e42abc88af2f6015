"""A run as lines of text: what happened, how things stand, and numbered options."""

from collections.abc import Iterator

from netrunner.host import Game
from netrunner.narration import endings, systems
from netrunner.narration.options import option_details
from netrunner.narration.words import (
    alert_label,
    clock,
    duration,
    moment_text,
    percent,
    printable,
    program_label,
    refusal_text,
    suggestion,
    words,
)
from netrunner.plain.lines import typed_lines
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.options import Option
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import SystemView, View

HELP = """Type an option's number, or any action as text: go campus, run webster password careful, wait, jack out.
Join up to three with + to chain them. Before the clock starts, load, unload and raise edit your slots.
Type help to see this again, or quit to leave; the run is saved after every action."""


def play(game: Game) -> None:
    print(HELP)
    menu = _show(game)
    for line in map(str.strip, typed_lines()):
        if line.casefold() == "quit":
            return
        if line.casefold() in ("help", "?"):
            print(HELP, flush=True)
        elif line and _tried(game, line, menu):
            menu = _show(game)
            if game.run.outcome:
                return


def _tried(game: Game, line: str, menu: dict[str, Option]) -> bool:
    if line.isdigit() and line not in menu:
        print(f"There is no option with that number. Choose from 1 to {len(menu)}.", flush=True)
        return False
    try:
        game.act(menu[line].text if line in menu else line)
    except RefusedError as refusal:
        print(refusal_text(refusal), suggestion(refusal), flush=True)
        return False
    return True


def _show(game: Game) -> dict[str, Option]:
    lines = ["", *(f"{clock(told.at_ms)} {told.text}" for told in game.news)]
    offered = [option for option in game.run.options if not option.blocked and option.about != "slot"]
    menu = {str(number): option for number, option in enumerate(offered, start=1)}
    if outcome := game.run.outcome:
        lines += [f"Result: {endings.verdict(outcome)}. {endings.figures(outcome)}.", endings.lesson(outcome)]
        lines.append(f"The seed was {game.options.seed}.")
    else:
        lines += _situation(game.run.view)
        for number, option in menu.items():
            facts = [duration(option.time_ms), percent(option.odds), *option_details(option)]
            lines.append(f"{number}. {option.text}: {'; '.join(facts)}")
    print("\n".join(map(printable, lines)), flush=True)
    return menu


def _situation(view: View) -> Iterator[str]:
    job, deck, here = view.job, view.deck, view.here
    task = "The job is done: get out." if job.done else f"Steal {job.prize} from {job.system} in {job.city}."
    yield f"Clock {clock(view.clock_ms)} of {duration(job.window_ms)}. {task}"
    alert = alert_label(view.alert(here.owner))
    yield f"You are at {words().areas[view.area]} of {here.name}, as {here.access}. Alert: {alert}."
    yield f"Line: {', '.join(view.line)}. Phase {duration(deck.phase_ms)}. Memory {deck.memory_used} of {deck.memory}."
    if view.clock_ms == 0:
        for title, spare in (("Slots", False), ("Spares", True)):
            slots = [slot for slot in deck.programs if (slot.state == "spare") == spare]
            yield f"{title}: {', '.join(f'{program_label(slot.program)} {slot.skill}' for slot in slots) or 'none'}."
    yield from (f"Key: {systems.key_text(key)}." for key in view.keys)
    yield from _contents(here)
    for name, _ in neighbours(view, view.at):
        other = view.system(name)
        facts = [other.label, other.city, *systems.system_facts(other), systems.trust_text(other)]
        yield f"Next door: {name}; {', '.join(fact for fact in facts if fact)}."
        if name not in view.line:
            yield from _contents(other)
    for opponent in view.opponents:
        yield f"The {words().keepers[opponent.kind]} of {opponent.system} is at {words().areas[opponent.area]}."
    for trace in view.traces:
        yield f"Trace at {trace.path[trace.step]}: {systems.trace_text(trace, view.clock_ms)}."
    coming = (f"{moment_text(moment)} in {duration(moment.at_ms - view.clock_ms)}" for moment in view.timeline)
    yield f"Next: {'; '.join(coming)}."


def _contents(system: SystemView) -> Iterator[str]:
    for piece in system.ice:
        facts = [
            f"at {words().areas[piece.area]}",
            f"guards {piece.guards}" if piece.guards else "",
            systems.piece_state(piece),
        ]
        wires = "".join(f" {systems.wire_sentence(wire)}" for wire in piece.wires)
        yield f"  {systems.piece_title(piece)}, {', '.join(fact for fact in facts if fact)}.{wires}"
    yield from (f"  File {file.name}, at {words().areas[file.area]}." for file in system.files if file.text is None)
    if system.log and system.log.evidence:
        yield f"  Log, at {words().areas[system.log.area]}: {systems.log_text(system.log)}."
