"""Having the right program in a slot, and room for it in Memory."""

from netrunner import content
from netrunner.ai.planner.context import DecisionContext, first, has_note
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.options import Option


def bring_up(ctx: DecisionContext, tag: Capability) -> Action | None:
    """Launches a program that needs no target, loading it first if it is a spare."""
    return ctx.can_run(tag) or ctx.can_load(tag)


def close(ctx: DecisionContext, tag: Capability) -> Action | None:
    return ctx.can(Action("close", ctx.program(tag)))


def prepare_deck(ctx: DecisionContext, move: Move) -> Move:
    """The move itself; or a change to the deck that it needs first, and then it is kept for the next turn."""
    option = None if move == WAIT else ctx.option(move)
    change = (_load_instead_of_improvising(ctx, option) or _make_room(ctx, option)) if option else None
    ctx.blackboard.intended = move if change and isinstance(move, Action) else None
    return change or move


def follow_through(ctx: DecisionContext) -> Action | None:
    """The action that `prepare_deck` put off."""
    return ctx.can(ctx.blackboard.intended) if ctx.blackboard.intended else None


def load_a_better_copy(ctx: DecisionContext) -> Action | None:
    programs = ctx.view.deck.programs
    skills = {slot.program: slot.skill for slot in programs if slot.state != "spare"}
    better = (slot for slot in programs if slot.skill > skills.get(slot.program, slot.skill))
    return first(ctx.can(Action("load", slot.program)) for slot in better)


def _load_instead_of_improvising(ctx: DecisionContext, option: Option) -> Action | None:
    is_worth_it = has_note(option, "improvised") and not ctx.upcoming("launch", "surge")
    return ctx.can(Action("load", option.action.program)) if is_worth_it else None


def _make_room(ctx: DecisionContext, option: Option) -> Action | None:
    closed = (note.name for note in option.notes if note.kind == "closes")
    worth_keeping = content.programs_that(
        "absorbs-harm", "cuts-own-line", "blocks-sever", "slows-ice", "answers-for-ice"
    )
    if not any(program in worth_keeping for program in closed):
        return None
    spent = close(ctx, "disguises") if ctx.at_target else None
    return spent or (None if ctx.upcoming("launch", "surge") else bring_up(ctx, "adds-memory"))
