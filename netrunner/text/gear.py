"""Kits, rigs, connections and specialties in words, from their own rows."""

from netrunner import content
from netrunner.content.gear import Connection, Rig
from netrunner.protocol.view import DeckView
from netrunner.text.words import counted, duration, seconds, signed


def fitting_label(name: str | None) -> str:
    """The label of a rig, a connection or a specialty. A scenario's decker may have no specialty."""
    if name is None:
        return "None"
    gear = content.gear()
    row = gear.rigs.get(name) or gear.connections.get(name)
    return row.label if row else gear.specialties[name]


def fitting_text(name: str) -> str:
    gear = content.gear()
    if name in gear.rigs:
        return _sentences(_rig_facts(gear.rigs[name]))
    if name in gear.connections:
        return _sentences(_connection_facts(gear.connections[name]))
    programs = [program.label for program in content.programs().values() if program.category == name]
    return f"+1 to {', '.join(programs)}."


def _sentences(facts: list[str]) -> str:
    return " ".join(f"{fact}." for fact in facts if fact)


def _rolls(amount: int) -> str:
    return f"All your rolls take {signed(amount)}" if amount else ""


def _rig_facts(rig: Rig) -> list[str]:
    fixed = duration(rig.unplug_ms) if rig.unplug_ms else "no time"
    dice = "a die" if rig.unplug_dice == 1 else f"{rig.unplug_dice} dice"
    unplugging = f"as many seconds as you roll on {dice}" if rig.unplug_dice else fixed
    harm = {0: "Black ice cannot hurt you", 100: ""}.get(rig.harm_percent, f"Black ice does {rig.harm_percent}% harm")
    return [
        f"Your Phase is {rig.phase_percent}% of the deck's",
        f"Unplugging takes {unplugging}",
        _rolls(rig.rolls),
        harm,
        f"It offsets {rig.chain_relief} of a chain's penalty" if rig.chain_relief else "",
        "It can improvise programs that you lack" if rig.improvises else "",
        f"Being cut off stuns {rig.stun_factor} times as long" if rig.stun_factor > 1 else "",
    ]


def _connection_facts(connection: Connection) -> list[str]:
    return [
        _rolls(connection.rolls),
        f"Once you are located, the raid comes in {duration(connection.raid_ms)}",
        f"Your Phase is {connection.lag_percent}% longer" if connection.lag_percent else "",
        "From home you dial any uplink, however far, and no land line" if connection.dish else "",
        f"A Trace needs {counted(connection.trace_hops, 'more hop')}" if connection.trace_hops else "",
    ]


def handicap_lines(names: tuple[str, ...]) -> list[str]:
    return [f"{content.handicaps()[name].label}. {content.handicaps()[name].summary}" for name in names]


def deck_facts(deck: DeckView) -> list[str]:
    gear, lag = content.gear(), f" ({deck.lag_percent}% of it lag)" if deck.lag_percent else ""
    return [
        f"{gear.decks[deck.model].label} deck",
        gear.rigs[deck.rig].label,
        f"a move takes {seconds(deck.phase_ms)}{lag}",
        f"{deck.memory_used} of {deck.memory} Memory in use",
    ]


def kit_text(name: str, tier: int) -> str:
    """What sets a kit apart: its style, its mod, and the programs that it jacks in with."""
    kit = content.kits()[name]
    mod = content.mods()[kit.mod]
    programs = ", ".join(content.programs()[each].label for each in kit.pack(tier))
    return f"{kit.summary}\nMod: {mod.label}. {mod.text}\nPrograms: {programs}."
