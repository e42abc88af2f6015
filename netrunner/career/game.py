"""A career at the player's turn. It never changes: acting gives another."""

from collections.abc import Iterator
from functools import cached_property

from attrs import frozen

from netrunner.career import aftermath, arc, board, calendar, legwork, market, refusals, staging
from netrunner.career.cast import cast_of
from netrunner.career.turn import Move, Secret, Turn
from netrunner.core.dice import MODELS, Throw
from netrunner.core.luck import keyed_number
from netrunner.protocol.career import Choice, Life
from netrunner.protocol.events import Outcome, Result, Roll
from netrunner.rules.state import State
from netrunner.text.career import gain_text
from netrunner.text.events import Told
from netrunner.text.words import percent

_SURE = Throw(success=True, critical=False, rolled=0, margin=0)
_RESULTS: dict[str, Result] = {
    "retired": "retired",
    "burned": "burned",
    "arrested": "arrested",
    "flatlined": "flatlined",
    "too-late": "late",
}


@frozen
class Step:
    action: str
    """In its one text form, however it was typed."""
    news: tuple[Told, ...]
    career: "Career"


class Career:
    def __init__(self, key: int, life: Life, secrets: tuple[Secret, ...] = ()) -> None:
        self.key, self.life, self.secrets = key, life, secrets

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """The blocked ones included. There are none during a run."""
        return tuple(move.choice for move in self._moves.values())

    @property
    def outcome(self) -> Outcome | None:
        life = self.life
        if life.ending is None:
            return None
        clock_ms, pay = sum(each.clock_ms for each in life.past), sum(each.pay for each in life.past)
        result, located = _RESULTS.get(life.ending, "won"), any(each.located for each in life.past)
        clean = result == "won" and all(each.clean for each in life.past)
        return Outcome(result, clean, clock_ms, False, None, located, pay, life.ending, life.goods, life.money)

    def act(self, text: str) -> Step:
        move, turn = self._move_for(text), self._turn()
        choice, throw = move.choice, _SURE
        if attempt := move.attempt:
            # Neither the week nor what was tried first is in the key, so nothing changes a roll.
            throw = MODELS[self.life.dice].throw(
                attempt, keyed_number(self.key, "legwork", self.life.round, choice.text)
            )
        turn.earn(-choice.cost * (throw.success or not move.pays_on_success))
        calendar.pass_weeks(turn, choice.weeks)
        if attempt:
            roll = Roll(True, throw.success, throw.critical, choice.odds, throw.rolled, attempt.total, attempt.against)
            said = f"{choice.label}: {'it works' if throw.success else 'no luck'} ({percent(choice.odds)})."
            turn.news.append(Told("roll", 0, said, "good" if throw.success else "bad", {"week": turn.life.week}, roll))
        if choice.group == "legwork":
            turn.change(tried=(*turn.life.tried, choice.text))
        move.effect(turn, throw)
        return _step(choice.text, turn)

    def run(self) -> tuple[State, tuple[Told, ...]]:
        """The job that has been jacked in to, and what there is to say at its start."""
        turn, job = self._turn(), self.life.posting
        if self.life.gains:
            turn.tell("prepared", gains="; ".join(gain_text(each) for each in self.life.gains))
        if job and Secret("trap", job.owner) in self.secrets:
            turn.tell("trap", "danger", owner=job.owner)
        return staging.stage(self.key, self.life, self.secrets), tuple(turn.news)

    def after(self, run: State) -> Step:
        """Once that job has ended."""
        turn = self._turn()
        turn.tell("run_end", job=self.life.round + 1, result=run.outcome and run.outcome.result)
        aftermath.settle(turn, run)
        return _step("", turn)

    def _turn(self) -> Turn:
        return Turn(self.key, self.life, self.secrets)

    @cached_property
    def _moves(self) -> dict[str, Move]:
        return {move.choice.text: move for move in self._offered()}

    def _offered(self) -> Iterator[Move]:
        key, life = self.key, self.life
        match life.stage:
            case "start":
                yield from arc.start_moves(key, life)
            case "board":
                yield from (*board.moves(life), *[arc.retiring(life)] * bool(life.past), *market.moves(life))
            case "legwork":
                yield from (*legwork.moves(key, life), *market.moves(life))
            case "choice":
                yield from arc.choices(key, life)

    def _move_for(self, text: str) -> Move:
        if self.life.stage == "start" and (handle := refusals.handle_in(text)):
            return arc.naming(self.life, handle)
        return self._moves[refusals.choose(text, self.choices).text]


def _step(action: str, turn: Turn) -> Step:
    return Step(action, tuple(turn.news), Career(turn.key, turn.life, turn.secrets))


def new_career(key: int, dice: str) -> Step:
    turn = Turn(key, arc.first_life(key, dice), ())
    turn.narrate(cast_of(key).words(turn.life, "story", "start"))
    return _step("", turn)
