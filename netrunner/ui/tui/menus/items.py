"""An item of a menu: an option with the chores that it needs, or a wait."""

from collections.abc import Iterator, Sequence
from functools import cache

from attrs import evolve, frozen

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.protocol.actions import Action
from netrunner.protocol.options import Option
from netrunner.protocol.view import STOPPED, VAULT, IceView, Moment, View
from netrunner.session import macros, news
from netrunner.session.errands import Choices, Errand
from netrunner.session.macros import Macro
from netrunner.text.options import option_label
from netrunner.text.vocabulary import reword
from netrunner.text.words import action_label, duration, moment_text, program_label, words
from netrunner.ui.tui.targets import is_ready

WEAPON_TAGS: tuple[Capability, ...] = ("wears-down", "burns-hardware", "drains-body", "drains-speed", "drains-wits")
"""Weapons that are no ice, and so in no program's targets."""


@frozen
class MenuItem:
    label: str
    time_ms: int
    macro: Macro | None
    """None where it cannot be done."""
    option: Option | None = None
    remark: str = ""
    """What the macro does besides its option, or what the option is for."""
    warning: str = ""
    rare: bool = False
    """Kept for the list, and off the cards."""
    pressing: bool = False
    """Urgent, and so on a card if any is left."""
    journey: str | None = None
    """The distant system that it travels to."""
    awaited: Option | None = None
    """What a wait is for: the same action, already under way."""
    first: tuple[Option, ...] = ()
    """The chores before its option."""
    last: tuple[Option, ...] = ()
    """The chores after it."""
    after_ms: int = 0
    """The part of its time that comes after its option."""
    gifts: tuple[str, ...] = ()
    """Wordings of what it gives, the fullest first."""
    variant: str = ""
    """What tells it from another item with the same option."""

    @property
    def steps(self) -> tuple[Option, ...]:
        return (*self.first, self.option, *self.last) if self.option else ()

    def naming(self, target: str | None) -> "MenuItem":
        """With the target added to its label, unless it has become a wait or a walk."""
        return evolve(self, label=f"{self.label} {target}") if self.option and target else self


def waits_on(item: MenuItem, begun: MenuItem) -> bool:
    """Whether it is the wait for what another card began."""
    awaited = begun.option or begun.awaited
    return bool(item.awaited and awaited and (item.awaited.action, item.variant) == (awaited.action, begun.variant))


def walks_on(item: MenuItem, begun: MenuItem) -> bool:
    """Whether it is a walk to the vault that fires nothing, after a card that was on the way there."""
    is_to_the_vault = item.option is not None and item.option.action == Action("go", target=VAULT)
    was_going = bool(begun.last) or (begun.option is not None and begun.option.action == Action("go", target=VAULT))
    return is_to_the_vault and was_going and not any(step.firings or step.notes for step in item.steps)


def bare_item(option: Option) -> MenuItem:
    macro = None if option.blocked else macros.sequence(option.text)
    # A program aimed at ice is explained by its target; any other needs saying.
    explained = option.action.verb == "run" and option.about not in ("ice", "cargo") and not option.blocked
    remark = reword(content.programs()[option.action.program or ""].brief) if explained else ""
    return MenuItem(option_label(option), option.time_ms, macro, option, remark)


def errand_item(errand: Errand) -> MenuItem:
    item = evolve(bare_item(errand.option), time_ms=errand.time_ms, macro=errand.macro, first=errand.first)
    return evolve(item, last=(errand.login,), after_ms=errand.login.time_ms) if errand.login else item


def item_for(choices: Choices, option: Option) -> MenuItem:
    """A blocked option offers what would unblock it, on its own key."""
    view, action = choices.view, option.action
    if errand := choices.errand(option):
        return _switching(view, errand) if action.verb == "switch" else _timed(view, errand)
    same = (task for task in view.tasks if (task.action.verb, task.action.program) == (action.verb, action.program))
    if option.blocked and option.blocked.kind in ("running", "under-way") and (task := next(same, None)):
        label = f"Wait for {action_label(task.action.text)}"
        macro = Errand((), evolve(option, action=task.action)).see_through
        return MenuItem(
            label, task.due_ms - view.clock_ms, macro, rare=task.action.target != action.target, awaited=option
        )
    return bare_item(option)


def items_for(choices: Choices, options: Sequence[Option] | Iterator[Option]) -> Iterator[MenuItem]:
    """Only those that can be done."""
    return (item for option in options if (item := item_for(choices, option)).macro)


def _switching(view: View, errand: Errand) -> MenuItem:
    """Waits at a device until the team is near enough."""
    option, goals = errand.option, view.job.goals
    device = next(each for each in view.here.devices if each.name == option.action.target)
    item = evolve(errand_item(errand), label=content.devices()[device.kind].verb)
    goal = next((goal for goal in goals if (goal.system, goal.thing) == (view.at, device.name)), None)
    if goal is None:
        return item
    is_early = goal.after_ms == 0 and not all(is_ready(view, each) for each in goals)
    warning = "the way to the later devices is not open yet" if is_early and not goals[0].done else ""
    timely = evolve(option, notes=tuple(note for note in option.notes if note.kind != "too-early"))
    item = evolve(item, option=timely, warning=warning)
    if goal.from_ms is None or goal.from_ms <= view.clock_ms + errand.time_ms:
        return item
    macro = evolve(errand, start_ms=goal.from_ms - view.deck.phase_ms).macro
    return evolve(item, time_ms=goal.from_ms - view.clock_ms, macro=macro, remark="waits for the team")


def _timed(view: View, errand: Errand) -> MenuItem:
    """A program that lasts only a moment waits for the blow that it is to meet."""
    item, option = errand_item(errand), errand.option
    program = content.programs().get(name := option.action.program or "")
    if option.action.verb != "run" or program is None or program.lasts_phases is None:
        return item
    for moment in view.timeline:
        blow = blow_of(view, moment)
        # Black ice that is only launching has its wind-up still to come.
        if blow and name in guards_against(blow) and (moment.kind == "surge") == content.programs()[blow].harms:
            launch_ms = moment.at_ms - option.time_ms - program.lasts_phases * view.deck.phase_ms
            if launch_ms > view.clock_ms:
                remark = f"waits {duration(launch_ms - view.clock_ms)} to meet {program_label(blow)}"
                return evolve(item, macro=evolve(errand, start_ms=launch_ms).macro, remark=remark)
            break
    return item


def blow_of(view: View, moment: Moment) -> str | None:
    """The program that is coming at the decker, if this moment brings one that is known."""
    if moment.kind == "attack":
        return moment.name.partition(" ")[2] or None
    piece = news.launched_by(view, moment)
    return piece.program if piece and not piece.spliced else None


@cache
def guards_against(blow: str) -> tuple[str, ...]:
    if content.does(blow, *WEAPON_TAGS):
        return content.programs_that("absorbs-harm", "dodges")
    return tuple(name for name, row in content.programs().items() if blow in row.targets)


def means_of(option: Option) -> set[str]:
    """The tags of the program that an option runs, or else its verb."""
    action = option.action
    return set(content.programs()[action.program].tags) if action.verb == "run" and action.program else {action.verb}


def has_note(option: Option | None, *kinds: str) -> bool:
    return option is not None and any(note.kind in kinds for note in option.notes)


def is_reload(option: Option) -> bool:
    return option.action.verb == "load" and has_note(option, "restores")


def is_improvised(option: Option | None) -> bool:
    return has_note(option, "improvised")


def deck_launches(choices: Choices) -> Iterator[Option]:
    return (option for option in choices.options if (option.about, option.action.verb) == ("deck", "run"))


def answers_to(choices: Choices, ice: Sequence[IceView]) -> Iterator[Option]:
    """The deck's programs that answer this ice without being aimed at it."""
    live = [piece.program for piece in ice if piece.state not in STOPPED and not piece.spliced]
    for option in deck_launches(choices):
        if any(program in live for program in content.programs()[option.action.program or ""].targets):
            yield option


def wait_for(view: View, moment: Moment) -> MenuItem:
    """If it is for a gate to open, it goes on through."""
    is_for_a_gate = moment.kind in ("corrode", "lapse")
    macro = macros.wait_until(
        moment.at_ms, then=(lambda game: macros.through(game, moment.name)) if is_for_a_gate else None
    )
    return MenuItem("Wait", moment.at_ms - view.clock_ms, macro, remark=f"until {moment_text(moment)}")


def walk_to(choices: Choices, area: str) -> MenuItem:
    option = choices.find(f"go {area}")
    return item_for(choices, option) if option else MenuItem(words().verbs["go"].format(target=area), 0, None)
