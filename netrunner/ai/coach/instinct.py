"""How the coach plays without searching: as the expert does, less the habits that lose and with a few that win.

They were found by playing thousands of runs, each with a random set of changes, and fitting the wins to those.
"""

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.expert import escape, loadout, opponents
from netrunner.ai.bots.playing import Play
from netrunner.ai.planner import combat, deck, disarming
from netrunner.ai.planner.context import Blackboard, DecisionContext, Doctrine, first, has_note
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.view import HUNTING

_FIRST_KEPT_TIER = 3
"""Below it, and in a scenario, keepers are too few for the changes to matter."""


def arm_for_the_keepers(ctx: DecisionContext) -> Action | None:
    """An improvised Sever seldom beats a keeper, and few kits pack one. Any slot that is still free takes a spare."""
    kit, sever = ctx.blackboard.kit, ctx.program("severs")
    if ctx.view.clock_ms or kit is None or ctx.blackboard.keeps_its_gear or ctx.blackboard.is_repacking:
        return None
    loaded = [slot.program for slot in ctx.view.deck.programs if slot.state != "spare"]
    spares = [slot.program for slot in ctx.view.deck.programs if slot.state == "spare"]
    if sever in spares and sever not in loaded:
        return ctx.can(Action("load", sever)) or ctx.can(Action("unload", loaded[-1]))
    packed = (each for each in content.kits()[kit].pack(ctx.job.tier) if each in spares)
    # The last slot gives way whenever a spare is loaded.
    return first(ctx.can(Action("load", each)) for each in packed) or (
        ctx.can(Action("raise", sever)) if loaded[-1:] == [sever] else None
    )


def keep_guards_up(ctx: DecisionContext) -> Action | None:
    """In the owner's systems, and wherever his keepers may come, as far as Memory allows."""
    is_exposed = ctx.here.owner == ctx.job.owner or ctx.keepers or ctx.view.alert(ctx.job.owner) >= HUNTING
    if not is_exposed or ctx.job.done:
        return None
    is_unseen = not (ctx.busy_with("run") or combat.foes(ctx))
    wanted: dict[Capability, object] = {"blocks-sever": True, "hides": is_unseen, "absorbs-harm": True}
    idle = {slot.program for slot in ctx.view.deck.programs if slot.state == "idle"}
    options = (ctx.open_option(ctx.run_action(tag)) for tag in wanted if wanted[tag] and ctx.program(tag) in idle)
    return first(each.action for each in options if each and not has_note(each, "closes"))


_CHANGES: dict[Doctrine, tuple[Doctrine, ...]] = {
    loadout.choose_loadout: (
        loadout.choose_loadout,
        arm_for_the_keepers,
    ),
    escape.leave: (escape.leave, keep_guards_up),
    # It swaps a guard out of the last slot.
    deck.load_a_better_copy: (),
    # These cost more time than they buy, where several keepers are about.
    combat.lock_the_sysop_out: (),
    disarming.cover_for_dead_ice: (),
    opponents.dodge: (),
    opponents.lock_the_keeper_out: (),
    opponents.lure_the_keeper: (),
}
DOCTRINES = tuple(new for old in expert.DOCTRINES for new in _CHANGES.get(old, (old,)))


def choose(ctx: DecisionContext) -> tuple[Move, Doctrine | None]:
    is_well_kept = ctx.job.tier >= _FIRST_KEPT_TIER and ctx.view.systems[0].lane is not None
    move, doctrine = expert.choose(ctx, DOCTRINES if is_well_kept else expert.DOCTRINES)
    return (WAIT, None) if _would_waste_a_launch(ctx, move) else (move, doctrine)


def bot(_seed: str) -> Play:
    return taking_over(Blackboard())


def taking_over(blackboard: Blackboard) -> Play:
    return lambda view, menu: choose(DecisionContext(view, menu, blackboard))[0]


def _would_waste_a_launch(ctx: DecisionContext, move: Move) -> bool:
    """With nothing about to strike, what has been launched is let land before he leaves."""
    if not ctx.busy_with("run") or any(moment.danger for moment in ctx.view.timeline):
        return False
    option = ctx.option(move)
    return option is not None and any(note.kind == "aborts" and note.name.startswith("run") for note in option.notes)
