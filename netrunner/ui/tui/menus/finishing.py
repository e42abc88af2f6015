"""The job's last step, which can lead straight on to unplugging or be left to run."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.protocol.view import View
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.session.macros import Journey, Macro
from netrunner.ui.tui.menus import jobs
from netrunner.ui.tui.menus.items import MenuItem

_WORTH_LEAVING_PHASES = 4
"""Work that takes longer has a card that only starts it."""


def ways_to_finish(view: View, item: MenuItem) -> list[MenuItem]:
    """The item itself, unless it would finish the job."""
    option, macro = item.option or item.awaited, item.macro
    undone = [goal for goal in view.job.goals if not goal.done]
    is_the_last = len(undone) == 1 and (jobs.completes(option, undone[0]) if option else item.variant == jobs.THE_CALL)
    if macro is None or item.rare or not is_the_last:
        return [item]
    out_ms = _idle_ms(view, item) + content.gear().rigs[view.deck.rig].unplug_range_ms(MODELS[view.dice])[1]
    whole = evolve(item, label=f"{item.label}, then out", macro=_then_out(macro), variant="out")
    whole = evolve(whole, time_ms=item.time_ms + out_ms, after_ms=item.after_ms + out_ms)
    is_long = option is not None and option.background and option.time_ms > _WORTH_LEAVING_PHASES * view.deck.phase_ms
    if not (is_long and isinstance(macro, Journey)):
        return [whole, evolve(item, rare=not any(file.value and file.state == "intact" for file in view.here.files))]
    started = evolve(macro, then=None)
    return [whole, evolve(item, label=f"{item.label}, and stay", macro=started, gifts=("you act while it runs",))]


def _idle_ms(view: View, item: MenuItem) -> int:
    """Work that is waited for ends between two turns."""
    if item.option is None:
        return -item.time_ms % view.deck.phase_ms
    first_ms = min(view.deck.phase_ms, item.option.hold_ms or view.deck.phase_ms, item.option.time_ms)
    return (first_ms - item.option.time_ms) % view.deck.phase_ms if item.option.background else 0


def _then_out(macro: Macro) -> Macro:
    first = macro.then if isinstance(macro, Journey) else macro

    def rest(game: Game) -> Iterator[str]:
        yield from first(game) if first else ()
        yield from macros.get_out()(game) if game.run.view.job.done else ()

    return evolve(macro, then=rest) if isinstance(macro, Journey) else rest
