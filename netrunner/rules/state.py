"""The state of a run: whose turn it is, the legal actions, applying one, a cheap copy, and each decker's view."""

from collections.abc import Sequence

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import NORMAL_PACE, WAIT, Action, Note, RefusedError
from netrunner.protocol.events import Event, Outcome
from netrunner.protocol.minds import Memory, PostView
from netrunner.protocol.opponents import Story
from netrunner.protocol.options import Menu, Option
from netrunner.protocol.view import View
from netrunner.rules.jobs import ending
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import viewer
from netrunner.rules.knowledge.viewer import Viewer
from netrunner.rules.opponents import intents
from netrunner.rules.opponents.components import Mind
from netrunner.rules.opponents.view import post_view
from netrunner.rules.turns import actions, chains, clock, resolving, signals
from netrunner.rules.turns.components import Holding, Luck, Unranked
from netrunner.rules.turns.offer_book import OfferBook


class State:
    """A run between two decisions. `apply` changes it in place, so take a `copy` to keep a position.

    Opponents decide through the same methods as the player. Views, options and events are built only on request.
    """

    def __init__(self, world: World) -> None:
        """`world` is at the player's turn, as every stored world is. It is not changed."""
        self._turn = signals.new_turn(world)
        self._viewers: dict[Entity, Viewer] = {}
        self._offers: OfferBook | None = None
        self.world = self._turn.world
        self.player = world.get(ROOT, Job).player
        self.actor = self.player
        """Whose turn it is. Once the run is over, the player."""

    def copy(self) -> "State":
        twin = self.at(self.world)
        twin.actor, twin._offers = self.actor, self._offers
        return twin

    def at(self, world: World) -> "State":
        """The same run at another of the player's turns. It shares this state's cache of views."""
        other = State(world)
        other._viewers = self._viewers
        return other

    @property
    def outcome(self) -> Outcome | None:
        return ending.outcome(self.world)

    def legal_actions(self, pace: str = NORMAL_PACE) -> list[Action]:
        offers = () if self.outcome else actions.offers(self.world, self.actor, pace)
        return [offer.action for offer in offers if not offer.blocked]

    def apply(self, action: Action, *chained: Action) -> tuple[Action, ...]:
        """Takes an action or a chain, and runs the clock to the next decision.

        Returns the actions with any omitted target filled in. Raises RefusedError, and then nothing has changed.
        """
        if self.outcome:
            raise RefusedError("illegal", Note("over"))
        known = self._offers.recall(action) if self._offers and not chained else None
        chosen = [known] if known else resolving.resolve(self.world, self.actor, (action, *chained))
        self._offers = None
        clock.take(self._turn, self.actor, chosen)
        self.actor = clock.advance(self._turn) or self.player
        return tuple([offer.action for offer in chosen])

    def hold(self, until_ms: int) -> None:
        """Waits, and waits again at each of the actor's turns before that time, unless something interrupts him."""
        if not self.outcome:
            self.world.put(self.actor, Holding(until_ms))
        self.apply(WAIT)

    @property
    def waited(self) -> list[Entity]:
        """The decker of each further wait that holding has taken in this state. Copies start afresh."""
        return self._turn.waited

    def start_log(self) -> list[Event]:
        """A list to which this state adds what the player sees happen from now on. Copies do not add to it."""
        log = self._turn.logs[self.player] = []
        return log

    def view(self, decker: Entity | None = None) -> View:
        """What a decker knows. By default, the one whose turn it is."""
        return self._viewer(decker or self.actor).view(self.world)

    def menu(self, pace: str = NORMAL_PACE) -> Menu:
        """The actor's options, previewed only as they are asked for. It is valid until the next `apply`."""
        self._offers = OfferBook(self.world, self.actor, pace)
        return self._viewer(self.actor).menu(self._offers)

    def options(self, pace: str = NORMAL_PACE, after: Sequence[Action] = ()) -> tuple[Option, ...]:
        """Every option with its preview, blocked ones included; as the next link of the chain `after`, if given."""
        if self.outcome:
            return ()
        world, earlier = self.world, resolving.resolve(self.world, self.actor, after)
        for offer in earlier:
            world = chains.foreseen(world, self.actor, offer)
        offers = actions.offers(world, self.actor, pace)
        if earlier:
            offers = chains.as_next_link(earlier, offers)
        return tuple(map(self._viewer(self.actor).previewer(world).option, offers))

    def post(self) -> PostView:
        """On an opponent's turn: who he is, and what the systems in his care tell him."""
        return post_view(self.world, self.actor)

    def memory(self) -> Memory:
        """On an opponent's turn: what his mind has kept. It is stored in the world, so that a save holds it."""
        return self.world.get(self.actor, Mind).memory

    def remember(self, memory: Memory) -> None:
        intents.remember(self._turn, self.actor, memory)

    @property
    def luck(self) -> int:
        return self.world.get(ROOT, Luck).key

    @property
    def is_ranked(self) -> bool:
        return not self.world.has(ROOT, Unranked)

    def unranked(self, luck: int | None = None) -> "State":
        """A copy that counts as practice, with other dice if `luck` is given."""
        twin = self.copy()
        twin._offers = None
        twin.world.put(ROOT, Unranked())
        twin.world.update(ROOT, Luck, key=self.luck if luck is None else luck)
        return twin

    def hindsight(self) -> View:
        """The player's view of a finished run, with nothing hidden."""
        return Viewer(self.player).view(viewer.all_known(self._finished_world(), self.player))

    def stories(self) -> tuple[Story, ...]:
        """What each opponent did in a finished run."""
        return viewer.stories(self._finished_world())

    def _finished_world(self) -> World:
        if self.outcome is None:
            raise ValueError("the net stays hidden until the run is over")
        return self.world

    def _viewer(self, decker: Entity) -> Viewer:
        if decker not in self._viewers:
            self._viewers[decker] = Viewer(decker)
        return self._viewers[decker]
