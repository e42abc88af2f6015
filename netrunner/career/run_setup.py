"""Starts a job's run: adapts the net's plan to the career, and gives the player what the legwork gained."""

from collections.abc import Callable

from attrs import evolve

from netrunner import content
from netrunner.career import board
from netrunner.career.characters import Characters, characters_of
from netrunner.career.legwork import partner_skill
from netrunner.career.turn import Secret
from netrunner.content.career import Act, book
from netrunner.content.gear import Handicap
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.netgen import loot, place_opponents
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import Outfit, loadout_of, new_deck
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.place_opponents import POLICE, RIVAL
from netrunner.netgen.plan import HOME, LinkPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.career import Gain, GainKind, Life, Posting
from netrunner.protocol.view import FLOOR, LOGIN, KeyKind
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy, Decker, Legwork
from netrunner.rules.detection import presence
from netrunner.rules.detection.components import Alert
from netrunner.rules.files.components import Haul
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net import access, footholds, movement
from netrunner.rules.net.components import Contents, Key, Line, Link, Owner, Place, System
from netrunner.rules.opponents import drones
from netrunner.rules.opponents.components import Contact, Contacts, Contract, Persona
from netrunner.rules.state import State
from netrunner.rules.turns import signals
from netrunner.rules.turns.components import Luck
from netrunner.rules.turns.turn import Turn
from netrunner.text.career import months

TERMINAL = "terminal"
_RIVALS_FROM_TIER = 3
_WARY = Handicap("", "", alert=1)


def start_run(key: int, life: Life, secrets: tuple[Secret, ...]) -> State:
    job = life.posting
    assert job is not None
    net, luck = board.net_of(key, life, job), board.net_key(key, life.round, job.place)
    if net.job.briefed and not life.gain("cold"):
        net.job.briefed = net.job.twist = None
    _harden_target(net, book().act_of(life.round))
    _use_story_characters(LoggedRng(luck, ("career",)), net, life, characters_of(key))
    steps = _go_on_site(net, is_off_net=job.off_net) if life.gain("site") else _lay_route(net, life.route)
    gear, is_trap = _outfit(life, secrets, net, can_use_a_dish=not steps), Secret("trap", job.owner) in secrets
    handicaps = [_WARY] if is_trap or life.gain("wary") else []
    turn = signals.new_turn(build_world(net, gear, Luck(life.dice, luck), handicaps))
    _HeadStart(turn, life, job).apply(steps, has_footholds=not is_trap)
    return State(turn.world)


def step_name(name: str) -> str:
    return f"my-{name}"


def _use_story_characters(rng: LoggedRng, net: NetPlan, life: Life, story: Characters) -> None:
    """Names rivals and the AI after the story's. A grudge brings its rival, and heat brings the police."""
    has_room = not (life.posting and life.posting.off_net) and not any(each.beside for each in net.opponents)
    if life.grudges and net.tier >= _RIVALS_FROM_TIER and has_room:
        place_opponents.add_rival(rng, Pathfinder(net), net.target, loot.richer_file(rng, net))
    has_police = any((each.kind, each.system) == (POLICE, net.job.system) for each in net.opponents)
    if life.heat >= book().heat.police_at and not has_police:
        place_opponents.add(rng, net, POLICE, net.target)
    names = {RIVAL: rng.stream.pick(life.grudges or story.rivals), content.jobs()[book().finale].ai: story.ai}
    net.opponents = [evolve(each, name=names.get(each.kind, each.name)) for each in net.opponents]


def _harden_target(net: NetPlan, act: Act) -> None:
    net.target.ice_skill += act.ice_edge
    for piece in net.target.ice.values():
        piece.skill += act.ice_edge
    skill = content.tiers()[net.tier].keeper_skill + act.keeper_edge
    net.opponents = [
        evolve(each, skill=skill) if each.system == net.job.system and not each.beside else each
        for each in net.opponents
    ]


def _lay_route(net: NetPlan, route: tuple[str, ...]) -> list[str]:
    """Adds the route's Steps after home, and returns their names. The last takes over all of home's links."""
    names, home = [step_name(name) for name in route], net.systems[HOME]
    if not names:
        return []
    _move_lines(net, names[-1])
    for system in net.systems.values():
        system.band = system.band and system.band + len(names)
    for name, own, before in zip(names, route, (HOME, *names), strict=False):
        step = book().legwork.steps[own]
        security = content.system_tables().kinds[step.kind].security[0]
        areas = (FLOOR,) if security == "public" else (LOGIN, FLOOR)
        net.systems[name] = SystemPlan(name, step.label, step.kind, security, step.label, home.city, areas=areas)
        net.links.append(LinkPlan(before, name, 0, 1))
    return names


def _go_on_site(net: NetPlan, *, is_off_net: bool) -> list[str]:
    """Makes home a van outside the target, linked only to a terminal, and returns that one Step."""
    target, office = net.target, net.systems[net.job.office]
    _cut(net, [link for link in net.links if HOME in (link.source, link.to)])
    if is_off_net:
        inside = [name for name, each in net.systems.items() if each.owner == target.owner]
        _cut(net, [link for link in net.links if (link.source in inside) != (link.to in inside)])
        net.job.charted = False
    # Seen from here, the bands run outward from the target.
    for system in net.systems.values():
        system.band = system.lane = None
    net.systems[HOME].city = target.city
    label = f"{target.owner} Terminal"
    net.systems[TERMINAL] = SystemPlan(TERMINAL, label, "public-service", "public", label, target.city, target.mile)
    net.links += [LinkPlan(TERMINAL, other, 0, 1) for other in (HOME, target.name, office.name)]
    target.trusts.append(TERMINAL)
    office.trusts.append(TERMINAL)
    target.protocol = None
    return [TERMINAL]


def _move_lines(net: NetPlan, name: str) -> None:
    def moved(other: str) -> str:
        return name if other == HOME else other

    for link in net.links:
        link.source, link.to = moved(link.source), moved(link.to)
    for system in net.systems.values():
        system.trusts = [moved(each) for each in system.trusts]


def _cut(net: NetPlan, links: list[LinkPlan]) -> None:
    """Removes links, with the addresses that lead to them. Ice that guarded or hid one no longer does."""
    ends = [frozenset((link.source, link.to)) for link in links]
    net.links = [link for link in net.links if link not in links]
    for system in net.systems.values():
        for piece in system.ice.values():
            if piece.line_to and frozenset((system.name, piece.line_to)) in ends:
                piece.line_to = piece.guards = None
        lists = [net.job.heading, *(held for file in system.files for held in (file.keys, file.clues))]
        for held in lists:
            held[:] = [key for key in held if frozenset((key.system, key.opens)) not in ends]


def _outfit(life: Life, secrets: tuple[Secret, ...], net: NetPlan, *, can_use_a_dish: bool) -> Outfit:
    """The player's own gear. The client lends the programs that the job requires, and they rank first."""
    gear, rules, lent_skill = life.gear, book().market, content.tiers()[net.tier].program_skill
    copies = {name: Copy(name, lent_skill + content.programs()[name].skill_shift) for name in net.programs_needed}
    for each in life.programs:
        released = each.released - rules.false_date_weeks * (Secret("false-date", each.name) in secrets)
        skill = each.skill + rules.bug * (Secret("bug", each.name) in secrets)
        copies[each.name] = Copy(each.name, skill, months(life.week - released))
    deck = new_deck(gear.deck, gear.rig, faster_by=gear.speed_index, specialty=life.specialty, cards=gear.cards)
    has_uplink = any("uplink" in each.row.services for each in net.systems.values())
    if not content.gear().connections[gear.connection].dish or (can_use_a_dish and has_uplink):
        deck = evolve(deck, connection=gear.connection)
    skills = {name: life.skills[name] for name in ("hacking", "programming", "wits")}
    decker = Decker(life.body, deck_operation=content.rules().deck_operation, numbed=life.numbed, **skills)
    loadout = loadout_of(list(copies.values()), deck.slots)
    return Outfit(decker, evolve(deck, cores=gear.cores), loadout, (content.kits()[life.kit].mod,))


def systems_by_name(world: World) -> dict[str, Entity]:
    return {system.name: entity for entity, system in world.each(System)}


class _HeadStart:
    """Applies a career's gains, footholds and grudges to a newly built world."""

    def __init__(self, turn: Turn, life: Life, job: Posting) -> None:
        self.turn, self.world, self.life, self.job = turn, turn.world, life, job
        self.player, self.target = self.world.get(ROOT, Job).player, self.world.get(ROOT, Job).target
        self.systems = systems_by_name(self.world)

    def apply(self, steps: list[str], *, has_footholds: bool) -> None:
        self.world.update(ROOT, Job, pay=self.job.pay)
        self.world.put(self.player, self._legwork())
        for name in steps:
            self._stand_on(self.systems[name])
        uses: dict[GainKind, Callable[[Gain], object]] = {
            "map": lambda _gain: self._chart_way(self.target),
            "ice": lambda _gain: self._map_ice(),
            "whereabouts": lambda _gain: self._learn_of_keys(),
            "profile": lambda _gain: self._hold("profile", LOGIN, self.target),
            "notes": lambda gain: self._hold("notes", LOGIN, self.target, gain.amount),
            "key": lambda gain: self._hold_key(gain.name),
            "address": lambda _gain: self._chart_unlisted(),
            "exploit": lambda gain: self.world.update(self.player, Haul, exploits=(gain.amount,)),
            "partner": lambda gain: drones.hire_partner(self.turn, self.player, gain.name, partner_skill(self.job)),
        }
        for gain in self.life.gains:
            uses.get(gain.kind, lambda _gain: None)(gain)
        if has_footholds:
            self._restore_footholds()
        self._bear_grudges()
        sight.look_around(self.turn, self.player)
        presence.look_from_afar(self.turn, self.player)

    def _legwork(self) -> Legwork:
        life, market = self.life, book().market

        def amount(kind: GainKind) -> int:
            return gain.amount if (gain := life.gain(kind)) else 0

        rolls = {"on site": amount("site"), "captured": market.captured_rolls * life.gear.captured}
        owner = self.world.get(self.target, System).owner
        return Legwork(
            rolls=tuple((name, edge) for name, edge in rolls.items() if edge),
            cold=amount("cold"),
            trojan=0 if self.world.get(owner, Alert).level else amount("trojan"),
            tailored=tuple((each.name, each.amount) for each in life.gains if each.kind == "tailored"),
            firewall=market.hardening * life.gear.hardened,
        )

    def _stand_on(self, step: Entity) -> None:
        self._chart_way(step)
        level = "guest" if self.world.get(step, System).security == "public" else "user"
        dossiers.amend(self.world, self.player, step, access=level, scouted=True, visited=True)
        movement.stand_in(self.world, self.player, step)

    def _chart_way(self, system: Entity) -> bool:
        """Puts the way to a system on the player's map, and returns whether there is one."""
        dossiers.chart_way(self.world, self.player, self.world.get(self.player, Place).system, system)
        return dossiers.find_dossier(self.world, self.player, system) is not None

    def _map_ice(self) -> None:
        if self._chart_way(self.target):
            dossiers.amend(self.world, self.player, self.target, scouted=True, trust_known=True)
            for piece in self.world.get(self.target, Contents).ice:
                dossiers.sight(self.world, self.player, piece, measured=True, mapped=True)

    def _learn_of_keys(self) -> None:
        for entity, key in self.world.each(Key):
            if key.system == self.target:
                access.learn_of_key(self.world, self.player, entity)
                self._chart_way(key.kept_at)

    def _chart_unlisted(self) -> None:
        owned = self.world.get(self.world.get(self.target, System).owner, Owner).systems
        for entity, link in self.world.each(Link):
            if link.camouflaged and any(end in owned for end in link.ends) and any(map(self._chart_way, link.ends)):
                dossiers.chart(self.world, self.player, entity)

    def _hold(self, kind: KeyKind, door: str, opens: Entity, strength: int = 0) -> None:
        """Gives the player a key. It is the net's own copy if there is one, so that the map does not point to it."""
        wanted = kind, opens, strength
        same = (each for each, key in self.world.each(Key) if (key.kind, key.opens, key.strength) == wanted)
        home = self.world.get(self.player, Line).systems[0]
        key = next(same, None) or self.world.spawn(Key(kind, self.target, door, opens, home, strength))
        access.take_key(self.turn, self.player, key)

    def _hold_key(self, door: str) -> None:
        for piece in self.world.get(self.target, Contents).ice:
            gate = self.world.find(piece, Gate)
            is_password = queries.program_of(self.world, piece).gate == "password"
            if gate and is_password and gate.area == (FLOOR if door == LOGIN else door):
                self._hold("password", door, piece)

    def _restore_footholds(self) -> None:
        for each in self.life.footholds:
            system = self.systems.get(each.system)
            if system is not None and self._chart_way(system):
                footholds.gain(self.turn, self.player, system, each.kind)
                if each.kind == "monitor":
                    footholds.listen(self.turn, self.player, system, "monitor")
                else:
                    access.grant(self.turn, self.player, system, "admin" if each.kind == "backdoor" else "user")

    def _bear_grudges(self) -> None:
        home = self.world.get(self.player, Line).systems[0]
        for rival, persona in self.world.each(Persona):
            if persona.name in self.life.grudges and self.world.has(rival, Contract):
                sore = Contact(self.player, home, FLOOR, 0, self.life.skills["hacking"], 0, gone=True, grudge=True)
                self.world.put(rival, Contacts((sore,)))
