"""A career at the player's turn, and choosing an action in it. It is immutable: acting returns another."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cached_property

from attrs import frozen

from netrunner.career import aftermath, board, legwork, market, run_setup, story
from netrunner.career.characters import characters_of
from netrunner.career.turn import CareerOffer, CareerTurn, Secret, pass_weeks
from netrunner.core.dice import MODELS
from netrunner.core.luck import keyed_number
from netrunner.protocol.actions import MAX_TEXT, Note, RefusalCode, RefusedError, folded
from netrunner.protocol.career import Choice, Life
from netrunner.protocol.events import Outcome, Result, Roll
from netrunner.rules.state import State
from netrunner.text.career import gain_text, say
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import percent

_RESULTS: dict[str, Result] = {
    "retired": "retired",
    "burned": "burned",
    "arrested": "arrested",
    "flatlined": "flatlined",
    "too-late": "late",
}


@frozen
class CareerUpdate:
    action: str
    """The action in its standard form, however it was typed."""
    news: tuple[NarratedEvent, ...]
    career: "Career"


class Career:
    def __init__(self, key: int, life: Life, secrets: tuple[Secret, ...] = ()) -> None:
        self.key, self.life, self.secrets = key, life, secrets

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """Every choice, the blocked ones included. There are none during a run."""
        return tuple(offer.choice for offer in self._offers.values())

    @property
    def outcome(self) -> Outcome | None:
        life = self.life
        if life.ending is None:
            return None
        clock_ms, pay = sum(each.clock_ms for each in life.past), sum(each.pay for each in life.past)
        result, located = _RESULTS.get(life.ending, "won"), any(each.located for each in life.past)
        clean = result == "won" and all(each.clean for each in life.past)
        return Outcome(result, clean, clock_ms, False, None, located, pay, life.ending, life.goods, life.money)

    def act(self, text: str) -> CareerUpdate:
        offer, turn = self._offer_for(text), self._turn()
        choice = offer.choice
        if attempt := offer.attempt:
            # Neither the week nor what was tried first is in the key, so nothing changes a roll.
            luck = keyed_number(self.key, "legwork", self.life.round, choice.text)
            turn.throw = MODELS[self.life.dice].throw(attempt, luck)
        throw = turn.throw
        if throw.success or not offer.pays_on_success:
            turn.earn(-choice.cost)
        pass_weeks(turn, choice.weeks)
        if attempt:
            roll = Roll(True, throw.success, throw.critical, choice.odds, throw.rolled, attempt.total, attempt.against)
            said = f"{choice.label}: {'it works' if throw.success else 'no luck'} ({percent(choice.odds)})."
            turn.news.append(
                NarratedEvent("roll", 0, said, "good" if throw.success else "bad", {"week": turn.life.week}, roll)
            )
        if choice.group == "legwork":
            turn.change(tried=(*turn.life.tried, choice.text))
        offer.effect(turn)
        return _step(choice.text, turn)

    def run(self) -> tuple[State, tuple[NarratedEvent, ...]]:
        """The starting state of the job's run, and the news at its start."""
        turn, job = self._turn(), self.life.posting
        if self.life.gains:
            turn.tell("prepared", gains="; ".join(gain_text(each) for each in self.life.gains))
        if job and Secret("trap", job.owner) in self.secrets:
            turn.tell("trap", "danger", owner=job.owner)
        return run_setup.start_run(self.key, self.life, self.secrets), tuple(turn.news)

    def after(self, run: State) -> CareerUpdate:
        """Settles the job, once its run has ended."""
        turn = self._turn()
        turn.tell("run_end", job=self.life.round + 1, result=run.outcome and run.outcome.result)
        aftermath.settle(turn, run)
        return _step("", turn)

    def _turn(self) -> CareerTurn:
        return CareerTurn(self.key, self.life, self.secrets)

    @cached_property
    def _offers(self) -> dict[str, CareerOffer]:
        return {offer.choice.text: offer for offer in self._offered()}

    def _offered(self) -> Iterator[CareerOffer]:
        key, life = self.key, self.life
        match life.stage:
            case "start":
                yield from story.start_offers(key, life)
            case "board":
                yield from (
                    *board.offers(life),
                    *([story.retire_offer(life)] if life.past else []),
                    *market.offers(life),
                )
            case "legwork":
                yield from (*legwork.offers(key, life), *market.offers(life))
            case "choice":
                yield from story.dilemma_offers(key, life)

    def _offer_for(self, text: str) -> CareerOffer:
        if self.life.stage == "start" and (handle := handle_in(text)):
            return story.handle_offer(self.life, handle)
        return self._offers[choose(text, self.choices).text]


def _step(action: str, turn: CareerTurn) -> CareerUpdate:
    return CareerUpdate(action, tuple(turn.news), Career(turn.key, turn.life, turn.secrets))


def new_career(key: int, dice: str) -> CareerUpdate:
    turn = CareerTurn(key, story.first_life(key, dice), ())
    turn.narrate(characters_of(key).say(turn.life, "story", "start"))
    return _step("", turn)


MOST_HANDLE = 16


def handle_in(text: str) -> str | None:
    """The name in a `handle NAME` action, with its letter case kept; None for any other action."""
    verb, *name = text.split() or [""]
    if folded(verb) != "handle":
        return None
    if not (0 < len(handle := " ".join(name)) <= MOST_HANDLE and handle.isprintable()):
        raise _refusal("invalid", say("reasons", "handle", most=MOST_HANDLE))
    return handle


def choose(text: str, choices: Sequence[Choice]) -> Choice:
    """The choice that a text names, or RefusedError. A verb alone is enough if it can mean only one choice."""
    if len(text) > MAX_TEXT:
        raise RefusedError("invalid", Note("too-long", amount=MAX_TEXT))
    if not choices:
        raise _refusal("illegal", say("reasons", "over"))
    typed, by_text = " ".join(folded(text).split()), {each.text: each for each in choices}
    meant = [typed] if typed in by_text else [each for each in by_text if each.startswith(f"{typed} ")]
    if len(meant) > 1:
        raise RefusedError("ambiguous", Note("which"), tuple(meant))
    if not meant:
        raise _refusal("invalid", say("reasons", "unknown", text=typed), *get_close_matches(typed, by_text))
    if blocked := by_text[meant[0]].blocked:
        raise _refusal("illegal", blocked)
    return by_text[meant[0]]


def _refusal(code: RefusalCode, reason: str, *candidates: str) -> RefusedError:
    return RefusedError(code, Note("in-words", reason), candidates)
