"""An item of a menu: an option, or a macro that leads up to one."""

from collections.abc import Iterator, Sequence
from functools import cache

from attrs import evolve, frozen

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.protocol.options import Option
from netrunner.protocol.routes import next_area
from netrunner.protocol.view import STOPPED, IceView, Moment, View
from netrunner.session import macros
from netrunner.session.macros import Macro
from netrunner.text.options import option_label
from netrunner.text.vocabulary import reword
from netrunner.text.words import action_label, duration, moment_text, program_label, who_label, words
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

    def naming(self, target: str | None) -> "MenuItem":
        """With the target added to its label, unless it has become a wait or a walk."""
        return evolve(self, label=f"{self.label} {target}") if self.option and target else self


def bare_item(option: Option) -> MenuItem:
    macro = None if option.blocked else macros.sequence(option.text)
    # A program aimed at ice is explained by its target; any other needs saying.
    explained = option.action.verb == "run" and option.about not in ("ice", "cargo") and not option.blocked
    remark = reword(content.programs()[option.action.program or ""].brief) if explained else ""
    return MenuItem(option_label(option), option.time_ms, macro, option, remark)


def item_for(view: View, option: Option) -> MenuItem:
    """A blocked option offers what would unblock it, on its own key."""
    choice, blocked, action = bare_item(option), option.blocked, option.action
    if action.verb == "switch" and not (blocked and blocked.kind != "elsewhere"):
        return _switching(view, option)
    if blocked is None:
        return _timed(view, choice, option)
    same = (task for task in view.tasks if (task.action.verb, task.action.program) == (action.verb, action.program))
    if blocked.kind in ("running", "under-way") and (task := next(same, None)):
        label = f"Wait for {action_label(task.action.text)}"
        return MenuItem(label, task.due_ms - view.clock_ms, macros.wait_until(task.due_ms), awaited=option)
    ready = evolve(option, blocked=None)
    if walk := macros.walk_and_take(view, option):
        time_ms = option.time_ms + walk_ms(view, blocked.name)
        return MenuItem(choice.label, time_ms, walk, ready, f"via {blocked.name}", _keeper_warning(view, blocked.name))
    if blocked.kind == "needs-up":
        macro = macros.sequence(f"run {blocked.name}", option.text)
        return MenuItem(choice.label, option.time_ms, macro, ready, f"runs {program_label(blocked.name)} first")
    return choice


def _switching(view: View, option: Option) -> MenuItem:
    """Walks to a device, and waits until the team is near enough."""
    device = next(each for each in view.here.devices if each.name == option.action.target)
    label, goals = content.devices()[device.kind].verb, view.job.goals
    goal = next((goal for goal in goals if (goal.system, goal.thing) == (view.at, device.name)), None)
    if not macros.can_walk(view, device.area):
        return MenuItem(label, option.time_ms, None, option)
    way_ms = 0 if device.area == view.area else walk_ms(view, device.area)
    at_ms = max(view.clock_ms + way_ms + option.time_ms, goal.from_ms or 0 if goal else 0)
    remarks = f"via {device.area}" if way_ms else "", "waits for the team" if goal and goal.from_ms == at_ms else ""
    macro = macros.walk(device.area, then=macros.not_before(at_ms, option.text))
    is_early = goal is not None and goal.after_ms == 0 and not all(is_ready(view, each) for each in goals)
    warning = "the way to the later devices is not open yet" if is_early and not goals[0].done else ""
    timely = evolve(option, blocked=None, notes=tuple(note for note in option.notes if note.kind != "too-early"))
    return MenuItem(label, at_ms - view.clock_ms, macro, timely, ", ".join(filter(None, remarks)), warning)


def _timed(view: View, choice: MenuItem, option: Option) -> MenuItem:
    """A program that lasts only a moment waits for the blow that it is to meet."""
    program = content.programs().get(name := option.action.program or "")
    if option.action.verb != "run" or program is None or program.lasts_phases is None:
        return choice
    for moment in view.timeline:
        blow = blow_of(view, moment)
        # Black ice that is only launching has its wind-up still to come.
        if blow and name in guards_against(blow) and (moment.kind == "surge") == content.programs()[blow].harms:
            launch_ms = moment.at_ms - option.time_ms - program.lasts_phases * view.deck.phase_ms
            if launch_ms > view.clock_ms:
                remark = f"waits {duration(launch_ms - view.clock_ms)} to meet {program_label(blow)}"
                macro = macros.wait_until(launch_ms, then=macros.sequence(option.text))
                return evolve(choice, macro=macro, remark=remark)
            break
    return choice


def blow_of(view: View, moment: Moment) -> str | None:
    """The program that is coming at the decker, if this moment brings one that is known."""
    if moment.kind == "attack":
        return moment.name.partition(" ")[2] or None
    piece = view.system(moment.system).piece(moment.name) if moment.kind in ("launch", "surge") else None
    return piece.program if piece else None


@cache
def guards_against(blow: str) -> tuple[str, ...]:
    if content.does(blow, *WEAPON_TAGS):
        return content.programs_that("absorbs-harm", "dodges")
    return tuple(name for name, row in content.programs().items() if blow in row.targets)


def means_of(option: Option) -> set[str]:
    """The tags of the program that an option runs, or else its verb."""
    action = option.action
    return set(content.programs()[action.program].tags) if action.verb == "run" and action.program else {action.verb}


def is_reload(view: View, option: Option) -> bool:
    action = option.action
    return action.verb == "load" and any(slot.worn and slot.program == action.program for slot in view.deck.programs)


def is_improvised(option: Option) -> bool:
    return any(note.kind == "improvised" for note in option.notes)


def deck_launches(options: Sequence[Option]) -> Iterator[Option]:
    return (option for option in options if (option.about, option.action.verb) == ("deck", "run"))


def deck_loads(options: Sequence[Option]) -> Iterator[Option]:
    return (option for option in options if (option.about, option.action.verb) == ("deck", "load"))


def answers_to(options: Sequence[Option], ice: Sequence[IceView]) -> Iterator[Option]:
    """The deck's programs that answer this ice without being aimed at it."""
    live = [piece.program for piece in ice if piece.state not in STOPPED]
    for option in deck_launches(options):
        if any(program in live for program in content.programs()[option.action.program or ""].targets):
            yield option


def _keeper_warning(view: View, area: str) -> str:
    way = (next_area(view.area, area), area)
    keepers = (each for each in view.opponents if each.side == "staff" and each.system == view.at)
    return next((f"past {who_label(each.name)}" for each in keepers if each.area in way), "")


def wait_for(view: View, moment: Moment) -> MenuItem:
    macro = macros.wait_until(moment.at_ms)
    return MenuItem("Wait", moment.at_ms - view.clock_ms, macro, remark=f"until {moment_text(moment)}")


def walk_to(view: View, options: Sequence[Option], area: str) -> MenuItem:
    option = next((option for option in options if option.text == f"go {area}"), None)
    if option and not (option.blocked and option.blocked.kind == "elsewhere"):
        return bare_item(option)
    label = words().verbs["go"].format(target=area)
    if macros.can_walk(view, area):
        return MenuItem(label, walk_ms(view, area), macros.walk(area), warning=_keeper_warning(view, area))
    return MenuItem(label, walk_ms(view, area), None, remark="a gate bars the way")


def walk_ms(view: View, area: str) -> int:
    return view.deck.phase_ms * (1 if next_area(view.area, area) == area else 2)
