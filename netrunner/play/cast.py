"""The opponents of a run take their turns: each mind is shown its own view, and acts as the player does."""

from netrunner import minds
from netrunner.ecs import Entity, World
from netrunner.engine import choosing, clock
from netrunner.engine.components import Mind
from netrunner.engine.systems import diary
from netrunner.engine.turn import Turn
from netrunner.engine.viewing import Viewer
from netrunner.engine.viewing.opponents import post_view
from netrunner.protocol.minds import Memory


class Cast:
    """Holds nothing of the run but each decker's cache of views."""

    def __init__(self) -> None:
        self._viewers: dict[Entity, Viewer] = {}

    def viewer(self, decker: Entity) -> Viewer:
        if decker not in self._viewers:
            self._viewers[decker] = Viewer(decker)
        return self._viewers[decker]

    def choice(self, world: World, opponent: Entity) -> tuple[str, Memory]:
        viewer, memory = self.viewer(opponent), world.get(opponent, Mind).memory
        return minds.choose(viewer.view(world), viewer.menu(world), post_view(world, opponent), memory)

    def move(self, turn: Turn, opponent: Entity) -> None:
        text, memory = self.choice(turn.world, opponent)
        diary.remember(turn, opponent, memory)
        clock.take(turn, opponent, choosing.choose(turn.world, opponent, text))
