"""Ways to sit a test in front of the screen."""

from functools import partial

from textual.geometry import Size

from netrunner.ai.bots import BOTS
from netrunner.ai.run import Run
from netrunner.content.settings import Keymap, Settings
from netrunner.core.ecs import ROOT
from netrunner.netgen.draws import mod_file
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.rules.deck.components import Copy, Loadout
from netrunner.rules.jobs.components import Job
from netrunner.rules.state import State
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.text.themes import shipped
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.appearance import _build_appearance, using_appearance
from netrunner.ui.tui.explanations import help_entry
from netrunner.ui.tui.panes.cards import draw_cards
from netrunner.ui.tui.panes.controls import draw_controls, draw_lesson, draw_remark
from netrunner.ui.tui.panes.inspector import draw_inspector
from netrunner.ui.tui.panes.outlook import draw_outlook
from netrunner.ui.tui.panes.status import draw_status
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target, deck_programs, deckers_in_order, target_of, targets_inside
from tests.scenes import Table, add_ice, add_wire, scheduled, small_net
from tests.ui.tui.pilot import shown

TO_THE_LOGIN = ("go step-1", "go step-2", "go lab")
TO_THE_VAULT = (*TO_THE_LOGIN, "run webster password", "wait", "go floor", "go vault")
"""In `guarded_net`."""
SCREENS = {"80x24": (80, 24), "120x36": (120, 36), "200x60": (200, 60)}


def game_of(net, folder, **table):
    """With the guards against black ice in its slots too."""
    world = Table(net, **table).run.world.copy()
    player = world.get(ROOT, Job).player
    slots, spares = world.get(player, Loadout).slots, world.get(player, Loadout).spares
    extra = [Copy(name, 14) for name in ("armour", "fuse", "evade") if all(copy.program != name for copy in slots)]
    world.put(player, Loadout((*slots, *extra), spares))
    return Game.unsaved(RunOptions("scene", net.tier), Run(State(world))).saved(folder / "scene.jsonl")


def app_of(game=None):
    return NetrunnerApp(lambda app: app.play(game) if game else app.show_title())


def ui_of(net, folder, *actions, **table):
    game = game_of(net, folder, **table)
    for action in actions:
        game.act(action)
    return RunUI(game, set())


def guarded_net(steps=2):
    """A login, and a prize whose Alarm starts a Trace."""
    net = small_net(steps)
    lab = net.target
    add_ice(lab, "door", "password", guards="floor")
    add_ice(lab, "alarm", "alarm", "floor")
    add_ice(lab, "trace", "trace", "control")
    add_wire(lab, "alarm", "touch", launch="alarm")
    add_wire(lab, "alarm", "sound", launch="trace")
    return net


def quiet_net():
    """`guarded_net` with a schedule, and no wires."""
    net = scheduled(guarded_net())
    net.target.wires.clear()
    return net


def with_mods(net, *mods):
    """As the draw of step-1."""
    net.systems["step-1"].draw = "mod"
    net.systems["step-1"].files += [mod_file(name, "floor", 1000) for name in mods]
    return net


def text_of(rows):
    return "\n".join("".join(span.text for span in row) for row in rows)


def prose(app):
    """The page as one line with no frames, so that a phrase is found wherever the text wraps."""
    return " ".join(shown(app).replace("│", " ").split())


def pane_sizes(width, height, banner=0):
    """What the style sheet gives each pane. `test_run_page.py` holds the real screen to these."""
    status, controls, outlook = (3, 5, 4) if height < 34 else (4, 6, 8) if height < 46 else (4, 7, 12)
    side, below = 0 if width < 112 else 31 if width < 160 else 40, height - status - banner - 1
    left = width - side - bool(side)
    sizes = {
        "status": Size(width, status),
        "stage": Size(left, below - controls - outlook),
        "controls": Size(left, controls),
        "outlook": Size(left, outlook),
    }
    return sizes | ({"inspector": Size(side, below)} if side else {})


def panes_of(ui, width=80, height=24, stage=None):
    """Each pane's rows and size, without Textual, which is quicker. A `stage` that is passed keeps its layouts."""
    with using_appearance(ui.appearance):
        sight, lesson = ui.sight(), draw_lesson(ui, width)
        ways = {
            "status": partial(draw_status, ui.view),
            "stage": lambda *size: (stage or Stage()).draw(sight, *size).rows(),
            "controls": partial(draw_controls, ui),
            "outlook": lambda width, height: draw_outlook(sight, width, height, draw_remark(ui, width)),
            "inspector": partial(draw_inspector, sight),
        }
        panes = {name: (ways[name](*size), size) for name, size in pane_sizes(width, height, len(lesson)).items()}
    return {"banner": (lesson, Size(width, len(lesson)))} | panes


def pane_of(ui, name, width=80, height=24):
    return text_of(panes_of(ui, width, height)[name][0])


def screen_of(ui, width=80, height=24, stage=None):
    """The run's panes, one under another."""
    return text_of(row for rows, _ in panes_of(ui, width, height, stage).values() for row in rows)


def help_of(ui):
    """What `?` says."""
    with using_appearance(ui.appearance):
        return help_entry(ui.view, ui.cursor.target, ui.hand.cards)


def every_target(view):
    yield from (Target("deck", view.at, name) for name in ("", *deck_programs(view)))
    yield from targets_inside(view.here)
    yield from (target_of(view, other) for other in deckers_in_order(view))
    yield from (Target("system", system.name) for system in view.systems)


def turns_of(options, bot="expert"):
    """A RunUI at every turn of a bot's run."""
    game, play = Game.unsaved(options), BOTS[bot](options.seed)
    ui = RunUI(game, set())
    while not game.run.outcome:
        yield ui
        assert ui.do(macros.sequence(chain_text(play(game.run.view, game.run.menu))))


def taken(ui, since=0):
    """The actions so far, without the waits."""
    return [each.action for each in ui.game.replay.past_actions()[since:] if each.action != "wait"]


def card_of(ui, label):
    """Its rows at 80 columns, beside three others."""
    card = next(card for card in ui.hand.cards if card.item.label == label)
    with using_appearance(ui.appearance):
        return [" ".join(line.split()) for line in text_of(draw_cards(ui.view, [card], None, 22, 4)).splitlines()]


def cards(ui):
    return [card.item.label for card in ui.hand.cards]


def menu(ui):
    """The whole menu for the target under the cursor: the cards, and then the rest."""
    return [*(card.item for card in ui.hand.cards), *ui.hand.rest]


def labels(ui):
    return [item.label for item in menu(ui)]


def choose(ui, label):
    ui.take(menu(ui)[labels(ui).index(label)])


def appearance_with(**settings):
    chosen = Settings(**settings)
    return _build_appearance(
        shipped(chosen.module), chosen.palette, chosen.background, Keymap(), (chosen.ascii, True, False)
    )


def ending_of(game):
    """An app's opening, on the page that follows a run."""

    def opening(app):
        app.play(game)
        app.show_ending(game)

    return opening
