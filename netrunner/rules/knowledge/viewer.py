"""Builds one decker's view and options, reusing what a step left unchanged; and the hindsight of a finished run."""

from functools import partial

from netrunner.core.ecs import ROOT, Entity, World, derived
from netrunner.protocol.opponents import Story
from netrunner.protocol.options import Menu, Option
from netrunner.protocol.view import DeckView, DroppedView, KeyView, LinkView, OwnerView, SystemView, TaskView, View
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Decker
from netrunner.rules.deck.view import cache_key, deck_view
from netrunner.rules.detection.components import Alert, Located, Log, Tracing
from netrunner.rules.detection.schedule import schedule_view
from netrunner.rules.detection.traces import trace_view
from netrunner.rules.files.components import File, Haul
from netrunner.rules.ice.components import Dropped, Fake, Snared
from netrunner.rules.jobs.components import Misled
from netrunner.rules.jobs.progress import cargo_views, job_view, prize_of
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, FileNote, Keyring, KnownMap
from netrunner.rules.knowledge.previews import Previewer
from netrunner.rules.knowledge.timeline import timeline
from netrunner.rules.net.components import Contents, Key, Line, Link, Owner, Place, System
from netrunner.rules.net.view import Viewed, system_view
from netrunner.rules.opponents import contacts, riding, rivals, sides, view
from netrunner.rules.opponents.components import Contract, Drone, Intent, Keeper, Persona, Riding
from netrunner.rules.queries import name_of
from netrunner.rules.turns import actions
from netrunner.rules.turns.components import Luck, Timer
from netrunner.rules.turns.offer_book import OfferBook


class Viewer:
    def __init__(self, decker: Entity) -> None:
        self._decker = decker
        self._systems: dict[Entity, Viewed] = {}
        self._charted: tuple[list[Dossier], tuple[SystemView, ...]] = [], ()
        self._links: dict[tuple[Entity, Entity], LinkView] = {}
        self._map: tuple[KnownMap, tuple[LinkView, ...]] | None = None
        self._deck: tuple[tuple[object, ...], DeckView] | None = None

    def view(self, world: World) -> View:
        decker = self._decker
        place, atlas, haul = world.get(decker, Place), world.get(decker, KnownMap), world.get(decker, Haul)
        return View(
            stage="run",
            dice=world.get(ROOT, Luck).model,
            clock_ms=queries.now_ms(world),
            at=name_of(world, place.system),
            area=place.area,
            line=_line(world, decker),
            body=world.get(decker, Decker).body,
            located=world.has(decker, Located),
            job=job_view(world, decker),
            deck=self._deck_view(world),
            tasks=tuple(
                TaskView(task.action, task.started_ms, world.get(key, Timer).due_ms)
                for key, task in queries.tasks_of(world, decker)
            ),
            timeline=timeline(world, decker),
            traces=tuple(trace_view(world, key, each) for key, each in world.each(Tracing) if each.quarry == decker),
            opponents=view.in_sight(world, decker),
            keys=_keys(world, decker),
            owners=_owners(world, decker),
            systems=self._system_views(world, atlas),
            links=self._link_views(world, atlas),
            snared=world.has(decker, Snared),
            loot=haul.loot,
            parked=haul.parked,
            cargo=cargo_views(world, haul),
            exploits=haul.exploits,
            dropped=_dropped(world, decker),
            raid_ms=hardware.raid_ms(world, decker) if sides.is_player(world, decker) else 0,
            wits=world.get(decker, Decker).wits,
            last_seen=view.last_seen(world, decker),
            drones=tuple(view.drones(world, decker)),
            tripwires=tuple(view.tripwires(world, decker)),
            riding=sides.name_of(world, ride.horse) if (ride := world.find(decker, Riding)) else None,
            schedule=schedule_view(world),
            ridden_by=tuple(
                sides.name_of(world, rider)
                for rider in riding.riders(world, decker)
                if contacts.is_close(world, decker, rider)
            ),
        )

    def menu(self, offers: OfferBook) -> Menu:
        preview = self.previewer(offers.world).option

        def work_out(verb: str, program: str | None, target: str | None) -> tuple[Option, ...]:
            return tuple(map(preview, offers.of(verb, program, target)))

        return Menu(actions.VERBS, work_out, offers.allows)

    def previewer(self, world: World) -> Previewer:
        return Previewer(world, self._decker, partial(self._system, world))

    def _system_views(self, world: World, atlas: KnownMap) -> tuple[SystemView, ...]:
        dossiers = world.get_all(atlas.dossiers.values(), Dossier)
        if dossiers != self._charted[0]:
            self._charted = dossiers, tuple(self._system(world, known) for known in dossiers)
        return self._charted[1]

    def _system(self, world: World, known: Dossier) -> SystemView:
        cached = self._systems.get(known.system)
        if cached is None or cached[0] is not known:
            seen = system_view(world, known, prize_of(world, self._decker), cached)
            cached = self._systems[known.system] = known, seen
        return cached[1]

    def _deck_view(self, world: World) -> DeckView:
        key = cache_key(world, self._decker)
        if self._deck is None or self._deck[0] != key:
            self._deck = key, deck_view(world, self._decker)
        return self._deck[1]

    def _link_views(self, world: World, atlas: KnownMap) -> tuple[LinkView, ...]:
        if self._map is None or self._map[0] is not atlas:
            order = {world.get(each, Dossier).system: index for index, each in enumerate(atlas.dossiers.values())}
            self._map = atlas, tuple(self._link(world, world.get(link, Link), order) for link in atlas.links)
        return self._map[1]

    def _link(self, world: World, link: Link, order: dict[Entity, int]) -> LinkView:
        """The view starts at the end that was found first. The link's true direction would point at the target."""
        source, to = sorted(link.ends, key=order.__getitem__)
        if (source, to) not in self._links:
            ends = name_of(world, source), name_of(world, to)
            self._links[source, to] = LinkView(*ends, link.hops, link.camouflaged, link.kind, link.delay)
        return self._links[source, to]


@derived(Line, System)
def _line(world: World, decker: Entity) -> tuple[str, ...]:
    return tuple(name_of(world, system) for system in world.get(decker, Line).systems)


@derived(Drone, Dropped, Link, System)
def _dropped(world: World, decker: Entity) -> tuple[DroppedView, ...]:
    views = []
    for _, piece in world.each(Dropped):
        if sides.principal(world, piece.by) == decker or piece.by == decker:
            toward = None if piece.link is None else name_of(world, queries.other_end(world, piece.link, piece.system))
            views.append(DroppedView(piece.program, piece.skill, name_of(world, piece.system), piece.area, toward))
    return tuple(views)


@derived(Key, Keyring, System)
def _keys(world: World, decker: Entity) -> tuple[KeyView, ...]:
    keyring, views = world.get(decker, Keyring), []
    for entity in keyring.known:
        key = world.get(entity, Key)
        holder = world.get(key.kept_at, System)
        views.append(
            KeyView(key.kind, name_of(world, key.system), key.door, entity in keyring.held, holder.name, holder.city)
        )
    return tuple(views)


@derived(Alert, Dossier, KnownMap, Owner, System)
def _owners(world: World, decker: Entity) -> tuple[OwnerView, ...]:
    """Owners who are alerted or rewired, if the decker knows one of their systems or was briefed on them."""
    return tuple(
        OwnerView(world.get(entity, Owner).name, alert.level, alert.rewired, alert.caused)
        for entity, alert in world.each(Alert)
        if (alert.level or alert.rewired)
        and (
            alert.least or any(dossiers.find_dossier(world, decker, each) for each in world.get(entity, Owner).systems)
        )
    )


def all_known(played: World, decker: Entity) -> World:
    """A copy of the world in which the decker knows everything. What he had found keeps its name and order."""
    world = played.copy()
    world.remove(ROOT, Misled)
    systems = [world.get(entity, Dossier).system for entity in world.get(decker, KnownMap).dossiers.values()]
    for system in systems:
        contents, log = world.get(system, Contents), world.find(system, Log)
        for link in contents.links:
            systems += dossiers.chart(world, decker, link)
        for piece in contents.ice:
            is_fake = world.has(piece, Fake)
            dossiers.sight(world, decker, piece, measured=True, mapped=True, studied=True, unmasked=is_fake)
        files = tuple(FileNote(file, read=True, state=world.get(file, File).state) for file in contents.files)
        seen = {"scouted": True, "visited": True, "trust_known": True}
        dossiers.amend(
            world,
            decker,
            system,
            files=files,
            devices=contents.devices,
            evidence=len(log.on(decker)) if log else 0,
            **seen,
        )
    return world


def stories(world: World) -> tuple[Story, ...]:
    """What each keeper and rival did."""
    told = []
    for decker, persona in world.each(Persona):
        if keeper := world.find(decker, Keeper):
            system = keeper.system
        elif world.has(decker, Contract):
            system = world.get(rivals.wanted_by(world, decker), File).system
        else:
            continue
        deeds = tuple(deed.told for _, deed in world.each(Intent) if deed.who == decker)
        who = persona.name, persona.kind, persona.temper, persona.avatar
        told.append(Story(*who, queries.name_of(world, system), persona.fate, deeds))
    return tuple(told)
