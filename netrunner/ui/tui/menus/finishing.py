"""The job's last step, which can lead straight on to unplugging or be left to run."""

from collections.abc import Iterator

from attrs import evolve

from netrunner.protocol.actions import JACK_OUT, WAIT, Action
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.session import macros
from netrunner.session.errands import Choices
from netrunner.session.game import Game
from netrunner.session.macros import Journey, Macro
from netrunner.ui.tui.menus import jobs
from netrunner.ui.tui.menus.items import MenuItem, has_note

_WORTH_LEAVING_PHASES = 4
"""Work that takes longer has a card that only starts it."""


def ways_to_finish(choices: Choices, item: MenuItem) -> list[MenuItem]:
    """The item itself, unless it would finish the job."""
    view, option, macro, out = choices.view, item.option or item.awaited, item.macro, choices.find(JACK_OUT.text)
    undone = [goal for goal in view.job.goals if not goal.done]
    is_the_last = len(undone) == 1 and (jobs.completes(option, undone[0]) if option else item.variant == jobs.THE_CALL)
    if macro is None or out is None or item.rare or not is_the_last:
        return [item]
    out_ms = _idle_ms(view, item) + out.time_ms
    whole = evolve(item, label=f"{item.label}, then out", macro=_then_out(macro), variant="out")
    if choices.is_routed and option and _can_overlap(view, option, out):
        work_ms, phase_ms = option.time_ms if item.option else item.time_ms, view.deck.phase_ms
        waited_ms = max(phase_ms * bool(item.option), work_ms - out.time_ms + (out.time_ms - work_ms) % phase_ms)
        out_ms, early = max(0, waited_ms) + out.time_ms - work_ms, _out_as_it_ends(macro, option.action, out.time_ms)
        whole = evolve(whole, macro=early, gifts=("unplugs as it ends", "unplugs early"))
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


def _can_overlap(view: View, work: Option, out: Option) -> bool:
    """Whether the work is sure, and unplugging during it takes a known time and leaves no line standing."""
    is_sure = work.background and work.working is None and not work.hold_ms
    return is_sure and not has_note(out, "at-least", "line-stands") and out.time_ms >= view.deck.phase_ms


def _out_as_it_ends(macro: Macro, work: Action, unplug_ms: int) -> Macro:
    def rest(game: Game) -> Iterator[str]:
        while task := next((each for each in game.run.view.tasks if each.action == work), None):
            view = game.run.view
            if task.due_ms - view.clock_ms <= unplug_ms and not macros.is_hunted(view, view.at):
                yield JACK_OUT.text
                return
            yield WAIT.text
        yield from macros.get_out()(game) if game.run.view.job.done else ()

    return evolve(macro, then=rest) if isinstance(macro, Journey) else rest


def ends_while_unplugging(view: View, out: Option) -> bool:
    """Whether the job's last work is under way, and will be over before the decker is out."""
    undone = [Action(goal.kind, target=goal.thing) for goal in view.job.goals if not goal.done]
    least_ms = next((note.amount for note in out.notes if note.kind == "at-least"), out.time_ms)
    return any([task.action] == undone and task.due_ms - view.clock_ms <= least_ms for task in view.tasks)
