"""Makes a puzzle of a position that has an only move: its line, its refutations, its themes and its rating."""

from collections.abc import Collection, Sequence

from attrs import evolve, frozen

from netrunner.ai.bots import novice
from netrunner.ai.coach import advice, consequences
from netrunner.ai.coach.position import Position, move_of
from netrunner.ai.planner.context import DecisionContext
from netrunner.ai.run import Run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import NORMAL_PACE, WAIT, Action, Move, as_chain
from netrunner.session.game import Game
from netrunner.session.puzzles import situation
from netrunner.session.puzzles.catalogue import Puzzle, PuzzleMove
from netrunner.session.puzzles.refuting import refutations
from netrunner.ui.tui.run_ui import RunUI
from tools.mining import explaining
from tools.mining.only_moves import FRESH, HORIZON_MS, BothWorlds, OnlyMove, only_move

MOST_MOVES = 4
_LUCKS, _MOST_WAITS = range(2000, 2012), 12
_DEADLINES = {"window": "window", "raid": "raid", "order": "prize-moved"}
_RATINGS = {
    "base": 950,
    "tier": 50,
    "move": 30,
    "trap": 250,
    "later-card": 200,
    "off-cards": 350,
    "long": 450,
    "novice": 150,
}


@frozen
class Mined:
    puzzle: Puzzle
    is_highest_odds: bool
    """Its first move is on a card, and no card has better odds."""
    lead: int
    """The least points by which a move of it beats another action."""


def puzzle_at(name: str, options: RunOptions, before: Sequence[str], run: Run, position: Position) -> Mined | None:
    playouts = BothWorlds(position, run)
    if (found := only_move(playouts)) is None:
        return None
    cards = _cards(options, run)
    luck = good_luck(run, found.plan[0]) or _LUCKS[0]
    moves, themes = _line(options, playouts, run.unranked(luck), found)
    answer = found.action.at_pace(NORMAL_PACE)
    is_highest_odds = answer in cards and cards[answer] >= max(cards.values())
    rating = _rating(options, position, cards, moves, is_highest_odds=is_highest_odds)
    lead = min(move.chance - max(move.others.values()) for move in moves)
    return Mined(Puzzle(name, rating, themes, options, tuple(before), luck, moves), is_highest_odds, lead)


def _rating(
    options: RunOptions,
    position: Position,
    cards: Collection[Action],
    moves: Sequence[PuzzleMove],
    *,
    is_highest_odds: bool,
) -> int:
    answer, ctx = as_chain(move_of(moves[0].action))[0].at_pace(NORMAL_PACE), position.ctx
    counts = {
        "tier": options.tier - 2,
        "move": len(moves) - 1,
        "trap": not is_highest_odds,
        "later-card": answer != next(iter(cards), None),
        "off-cards": answer not in cards,
        "long": moves[0].reason.count(explaining.TOO_LONG_TO_LIST),
        "novice": not _finds(novice.choose(DecisionContext(ctx.view, ctx.menu)), answer),
    }
    return _RATINGS["base"] + sum(_RATINGS[name] * count for name, count in counts.items())


def _finds(move: Move | None, answer: Action) -> bool:
    return move is not None and as_chain(move)[0].at_pace(NORMAL_PACE) == answer


def _cards(options: RunOptions, run: Run) -> dict[Action, float]:
    """The first action of each card that the screen deals here, with the card's odds. Unknown odds count as even."""
    items = [card.item for card in RunUI(Game.unsaved(options, run), set()).hand.cards if card.item.macro]
    cards: dict[Action, float] = {}
    for item in (each for each in items if each.option):
        odds, action = 0.5 if item.option.odds is None else item.option.odds, item.steps[0].action.at_pace(NORMAL_PACE)
        cards[action] = max(odds, cards.get(action, 0))
    return cards


def good_luck(run: Run, move: Move) -> int | None:
    """A key for the dice, under which every roll goes the player's way until the move has landed."""
    return next((each for each in _LUCKS if _goes_well(run.unranked(each), move)), None)


def _goes_well(run: Run, move: Move) -> bool:
    steps = [run.play(*as_chain(move))]
    while len(steps) < _MOST_WAITS and not steps[-1].run.outcome and _is_under_way(steps[-1].run, move):
        steps.append(steps[-1].run.play(WAIT))
    rolls = (event.roll for step in steps for event in step.events if event.roll)
    return all(roll.success == roll.mine for roll in rolls)


def _is_under_way(run: Run, move: Move) -> bool:
    return any(task.action == move for task in run.view.tasks)


def _line(
    options: RunOptions, playouts: BothWorlds, run: Run, found: OnlyMove | None
) -> tuple[tuple[PuzzleMove, ...], tuple[str, ...]]:
    """It goes on for as long as the next decision has an only move too."""
    moves, themes = list[PuzzleMove](), list[str]()
    while found:
        move, danger = _puzzle_move(playouts, run, found, _tempting(options, playouts.position, run, found))
        themes += [explaining.theme(playouts.position, found.action), danger]
        run, position, waits = _next_decision(playouts.position, run, found.plan[0])
        moves.append(evolve(move, then=(WAIT.text,) * waits))
        playouts = BothWorlds(position, run)
        found = None if run.outcome or len(moves) == MOST_MOVES else only_move(playouts)
    later = (each for each in themes[1:] if each not in ("", "dash", "press-on"))
    return tuple(moves), tuple(dict.fromkeys((themes[0], *later)))


def _next_decision(position: Position, run: Run, move: Move) -> tuple[Run, Position, int]:
    for waits in range(_MOST_WAITS + 1):
        run = run.play(*as_chain(move)).run
        position, move = Position(run.view, run.menu, position.blackboard_after(move)), WAIT
        if run.outcome or position.usual != (WAIT,):
            return run, position, waits
    return run, position, _MOST_WAITS


def _tempting(options: RunOptions, position: Position, run: Run, found: OnlyMove) -> Action:
    """The surest wrong card, at the answer's target if possible; or else the novice's move, or a wait."""
    cards = {action: odds for action, odds in _cards(options, run).items() if action in found.others}
    rash = novice.choose(DecisionContext(position.view, position.menu))
    # Giving the job up tempts nobody, and nor does loading a spare.
    cards = {action: odds for action, odds in cards.items() if action.verb not in ("jack out", "load")}
    alike = {action: odds for action, odds in cards.items() if action.target == found.action.target}
    return max(alike or cards, key=cards.__getitem__, default=rash if rash in found.others else WAIT)


def _puzzle_move(playouts: BothWorlds, run: Run, found: OnlyMove, tempting: Action) -> tuple[PuzzleMove, str]:
    """With what the tempting move leads to."""
    position = playouts.position
    move = PuzzleMove(
        found.action.text,
        advice.as_points(found.chance),
        explaining.reason(position, run, found.action, tempting),
        {action.text: advice.as_points(chance) for action, chance in found.others.items()},
        min(refutations(position, run, tempting), key=lambda each: len(each.actions), default=None),
        tuple(each.text for each in found.paces),
    )
    if explaining.is_a_race(position, found.action):
        return move, _DEADLINES.get(situation.deadline(position.view).kind, "deadline")
    worse = consequences.likelier(position.view, playouts.pairs(found.plan, (WAIT,), FRESH, HORIZON_MS))
    return move, worse.kind if worse else ""
