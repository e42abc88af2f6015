"""Ways to sit a test in front of the screen."""

from netrunner.ai.run import Run
from netrunner.content.settings import Keymap, Settings
from netrunner.core.ecs import ROOT
from netrunner.netgen.options import RunOptions
from netrunner.rules.deck.components import Copy, Loadout
from netrunner.rules.jobs.components import Job
from netrunner.rules.state import State
from netrunner.session.game import Game
from netrunner.text.themes import shipped
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.appearance import _build_appearance, using_appearance
from netrunner.ui.tui.panes.controls import draw_controls, draw_lesson, draw_remark
from netrunner.ui.tui.panes.outlook import draw_outlook
from netrunner.ui.tui.panes.status import draw_status
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.stage.stage import Stage
from tests.scenes import Table, add_ice, add_wire, small_net
from tests.ui.tui.pilot import shown


def game_of(net, folder, **table):
    """With the guards against black ice in its slots too."""
    world = Table(net, **table).run.world.copy()
    player = world.get(ROOT, Job).player
    slots = world.get(player, Loadout).slots
    extra = [Copy(name, 14) for name in ("armour", "fuse", "evade") if all(copy.program != name for copy in slots)]
    world.put(player, Loadout((*slots, *extra)))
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


def text_of(rows):
    return "\n".join("".join(span.text for span in row) for row in rows)


def prose(app):
    """The page as one line with no frames, so that a phrase is found wherever the text wraps."""
    return " ".join(shown(app).replace("│", " ").split())


def screen_of(ui, width=80, height=24):
    """The run's panes without Textual, which is quicker, laid out as on a small screen."""
    with using_appearance(ui.appearance):
        sight, lesson = ui.sight(), draw_lesson(ui, width)
        stage = Stage().draw(sight, width, height - 13 - len(lesson)).rows()
        lower = [*draw_controls(ui, width, 5), *draw_outlook(sight, width, 4, draw_remark(ui, width))]
        return text_of([*draw_status(ui.view, width), *lesson, *stage, *lower])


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
