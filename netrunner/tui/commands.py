"""The run screen's commands. Keys, the footer and the help all come from this one list."""

from attrs import frozen

MOVES = {
    **dict.fromkeys(("left", "h"), (-1, 0)),
    **dict.fromkeys(("right", "l"), (1, 0)),
    **dict.fromkeys(("up", "k"), (0, -1)),
    **dict.fromkeys(("down", "j"), (0, 1)),
}


@frozen
class Command:
    name: str
    keys: tuple[str, ...]
    shown: str
    help: str
    footer: str = ""
    priority: int = 0
    """A narrow footer keeps the lowest."""
    acts: bool = False
    """It can take a turn, so new danger discards it when it was typed ahead."""
    coaches: bool = False
    """In practice, the footer always shows it."""
    races: bool = False
    """The footer shows it only in a race."""


COMMANDS = (
    Command("move", tuple(MOVES), "↑↓←→", "Move the cursor (also h j k l). Inside, ←→ jump by area.", "pick", 2),
    Command("pane", ("tab", "shift+tab"), "Tab", "Next pane: net, inside the picked system, deck.", "pane"),
    Command("pick", tuple("123456789"), "1-9", "Take that option.", "act", acts=True),
    Command("confirm", ("enter",), "Enter", "Take the first option, or send the chain.", acts=True),
    Command("more", ("v",), "v", "More options: the rare ones, and any that do not fit."),
    Command("wait", (".",), ".", "Wait for your running program, or one Phase.", "wait", acts=True),
    Command("wait_for_next", ("w",), "w", "Wait for the next thing on the timeline.", "wait on", 5, acts=True),
    Command("try_again", ("r",), "r", "Repeat your last try until it works or things change.", "retry", 5, acts=True),
    Command("next_pace", ("p",), "p", "Change pace: careful, patient, rushed, normal.", "pace", 1),
    Command("toggle_chain", ("+",), "+", "Start or drop a chain of up to three actions.", "chain", 3),
    Command("take_back", ("backspace", "escape"), "Bksp", "Take the last action off the chain."),
    Command("fall_back", ("<",), "<", "Fall back one system, or out of black ice's reach.", "back", 4, acts=True),
    Command("jack_out", ("x",), "x", "Jack out, and end the run.", "out", acts=True),
    Command("hint", ("H",), "H", "Ask the coach. It makes the run practice.", "hint", 4, coaches=True),
    Command(
        "rewind", ("u", "U"), "u", "Take back a decision; U rolls fresh dice. Practice too.", "undo", 4, coaches=True
    ),
    Command("find_self", ("@", "0", "home"), "0", "Put the cursor on the system where you are."),
    Command("next_decker", ("o",), "o", "Put the cursor on the next opponent or drone, the nearest first.", "who", 2),
    Command("deck", ("d",), "d", "Your deck. Arrows pick a program to see all that it can do.", "deck", 3),
    Command("briefing", ("b",), "b", "The briefing, the job's steps, your keys and your slots.", "brief", 2),
    Command("messages", ("m",), "m", "Everything that has happened.", "log", 6),
    Command("prompt", (":",), ":", "Type any action. Tab completes it.", "type", 3),
    Command("explain", ("?", "f1"), "?", "Explain what is under the cursor, and open the codex.", "help"),
    Command("restart", ("R",), "R", "In a race: start again at once.", "restart", races=True),
    Command("leave", ("L",), "L", "Leave for the title, or the list of drills or races. The run is saved."),
    Command("quit", ("q",), "q", "Save and quit (also Ctrl+C).", "quit", 4),
)

BY_KEY = {key: command for command in COMMANDS for key in command.keys}
