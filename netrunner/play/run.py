"""A run at the player's turn. It never changes: acting gives another."""

from functools import cached_property

from netrunner.ecs import ROOT, World
from netrunner.engine import actions, chains, choosing, clock
from netrunner.engine.components import Job, Luck, Unranked
from netrunner.engine.systems import ending
from netrunner.engine.turn import Turn
from netrunner.play.cast import Cast
from netrunner.protocol.actions import NORMAL_PACE, Note, RefusedError, chain_text
from netrunner.protocol.events import Event, Outcome
from netrunner.protocol.options import Menu, Option
from netrunner.protocol.view import View
from netrunner.values import frozen


@frozen
class Step:
    action: str
    """In its one text form, however it was typed."""
    events: tuple[Event, ...]
    run: "Run"


class Run:
    def __init__(self, world: World, cast: Cast | None = None) -> None:
        self.world = world
        self._player = world.get(ROOT, Job).player
        self._cast = cast or Cast()
        self._viewer = self._cast.viewer(self._player)

    @cached_property
    def view(self) -> View:
        return self._viewer.view(self.world)

    @cached_property
    def outcome(self) -> Outcome | None:
        return ending.outcome(self.world)

    @cached_property
    def menu(self) -> Menu:
        return self._viewer.menu(self.world)

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """At normal pace, the blocked ones included."""
        return self.options_at(NORMAL_PACE)

    def options_at(self, pace: str, after: str = "") -> tuple[Option, ...]:
        """At a pace, and as the next link of the chain `after`, if there is one."""
        if self.outcome:
            return ()
        world, player = self.world, self._player
        earlier = choosing.choose(world, player, after) if after else []
        for offer in earlier:
            world = chains.foreseen(world, player, offer)
        offers = actions.offers(world, player, pace)
        if earlier:
            offers = chains.as_next_link(earlier, offers)
        return tuple(map(self._viewer.previewer(world).option, offers))

    @property
    def luck(self) -> int:
        return self.world.get(ROOT, Luck).key

    @property
    def is_ranked(self) -> bool:
        return not self.world.has(ROOT, Unranked)

    def unranked(self, luck: int | None = None) -> "Run":
        """The same turn, as practice; and under other dice, if `luck` is given."""
        world = self.world.copy()
        world.put(ROOT, Unranked())
        world.update(ROOT, Luck, key=self.luck if luck is None else luck)
        return self.with_world(world)

    def with_world(self, world: World) -> "Run":
        """Another turn of the same run, which can reuse what has been worked out for this one."""
        return Run(world, self._cast)

    def act(self, text: str) -> Step:
        if self.outcome:
            raise RefusedError("illegal", Note("over"))
        chosen = choosing.choose(self.world, self._player, text)
        turn = Turn(self.world)
        clock.take(turn, self._player, chosen)
        while (actor := clock.advance(turn)) not in (self._player, None):
            assert actor is not None
            self._cast.move(turn, actor)
        events = tuple(event for witness, event in turn.events if witness == self._player)
        return Step(chain_text(tuple(offer.action for offer in chosen)), events, Run(turn.world, self._cast))
