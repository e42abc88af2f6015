"""A world being brought from its first moment to that of a view."""

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.netgen.plan import NetPlan
from netrunner.protocol.view import View
from netrunner.rules.ice.components import Ice
from netrunner.rules.jobs.components import Job
from netrunner.rules.net.components import Contents, System
from netrunner.rules.opponents.components import Persona
from netrunner.rules.turns import signals
from netrunner.rules.turns.components import Clock, Timer


class Stage:
    """Finds things by the names that the view has for them."""

    def __init__(self, world: World, net: NetPlan, view: View) -> None:
        self.turn, self.net, self.view = signals.new_turn(world), net, view
        self.world = self.turn.world
        self.player = world.get(ROOT, Job).player
        self.systems = {system.name: entity for entity, system in world.each(System)}
        self.deckers = {persona.name: entity for entity, persona in world.each(Persona)}
        for timer, _ in world.each(Timer):
            self.turn.drop(timer)
        self.world.put(ROOT, Clock(view.clock_ms))

    def ice(self, system: str) -> dict[str, Entity]:
        return dict(zip(self.net.systems[system].ice, self._contents(system).ice, strict=False))

    def things(self, system: str) -> dict[str, Entity]:
        contents = self._contents(system)
        return dict(zip(self.net.systems[system].names_taken(), (*contents.files, *contents.devices), strict=False))

    def piece(self, system: str, program: str, name: str = "") -> Entity | None:
        """The one of that name, or else the first that runs the program."""
        ice = self.ice(system)
        runners = (piece for piece in ice.values() if self.world.get(piece, Ice).program == program)
        return ice.get(name) or next(runners, None)

    def _contents(self, system: str) -> Contents:
        return self.world.get(self.systems[system], Contents)
