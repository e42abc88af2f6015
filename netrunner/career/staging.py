"""From a life and its job to a run, with all that the legwork has gained."""

from collections.abc import Callable

from attrs import evolve

from netrunner import content
from netrunner.career import board, legwork, siting
from netrunner.career.cast import cast_of
from netrunner.career.turn import Secret
from netrunner.content.career import book
from netrunner.content.gear import Handicap
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import Outfit
from netrunner.netgen.plan import NetPlan
from netrunner.protocol.career import Gain, GainKind, Life, Posting
from netrunner.protocol.view import FLOOR, LOGIN, KeyKind
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy, Deck, Decker, Legwork, Loadout
from netrunner.rules.detection import presence
from netrunner.rules.detection.components import Alert
from netrunner.rules.files.components import Haul
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net import access, footholds, keys, movement
from netrunner.rules.net.components import Contents, Key, Line, Link, Owner, Place, System
from netrunner.rules.opponents import drones
from netrunner.rules.opponents.components import Contact, Contacts, Contract, Persona
from netrunner.rules.state import State
from netrunner.rules.turns import signals
from netrunner.rules.turns.components import Luck
from netrunner.rules.turns.turn import Turn
from netrunner.text.career import months

_WARY = Handicap("", "", alert=1)


def stage(key: int, life: Life, secrets: tuple[Secret, ...]) -> State:
    job = life.posting
    assert job is not None
    net, luck, is_trap = (
        board.net_of(key, life, job),
        board.net_key(key, life.round, job.place),
        Secret("trap", job.owner) in secrets,
    )
    if net.job.briefed and not life.gain("cold"):
        net.job.briefed = net.job.twist = None
    siting.brace(net, book().act_of(life.round))
    siting.recast(luck, net, life, cast_of(key))
    steps = siting.go_on_site(net, is_off_net=job.off_net) if life.gain("site") else siting.lay_route(net, life.route)
    gear = _outfit(life, secrets, net, can_use_a_dish=not steps)
    turn = signals.new_turn(build_world(net, gear, Luck(life.dice, luck), [_WARY] * bool(is_trap or life.gain("wary"))))
    _Stage(turn, life, job).set(steps, has_footholds=not is_trap)
    return State(turn.world)


def _outfit(life: Life, secrets: tuple[Secret, ...], net: NetPlan, *, can_use_a_dish: bool) -> Outfit:
    """The client lends what the job cannot be done without, and that ranks first."""
    gear, rules, rows = life.gear, book().market, content.programs()
    copies = {
        name: Copy(name, content.tiers()[net.tier].program_skill + rows[name].skill_shift)
        for name in net.programs_needed
    }
    for each in life.programs:
        released = each.released - rules.false_date_weeks * (Secret("false-date", each.name) in secrets)
        skill = each.skill + rules.bug * (Secret("bug", each.name) in secrets)
        copies[each.name] = Copy(each.name, skill, months(life.week - released))
    model, ranked = content.gear().decks[gear.deck], tuple(copies.values())
    has_uplink = any("uplink" in content.system_tables().kinds[each.kind].services for each in net.systems.values())
    is_usable = not content.gear().connections[gear.connection].dish or (can_use_a_dish and has_uplink)
    deck = Deck(gear.deck, gear.rig, model.complexity, model.speed_index + gear.speed_index, model.slots, model.memory)
    deck = evolve(deck, specialty=life.specialty, cards=gear.cards, cores=gear.cores)
    skills = life.skills
    return Outfit(
        Decker(
            life.body,
            skills["hacking"],
            content.rules().deck_operation,
            skills["programming"],
            skills["wits"],
            life.numbed,
        ),
        evolve(deck, connection=gear.connection) if is_usable else deck,
        Loadout(ranked[: model.slots], ranked[model.slots :]),
    )


def systems_by_name(world: World) -> dict[str, Entity]:
    return {system.name: entity for entity, system in world.each(System)}


class _Stage:
    def __init__(self, turn: Turn, life: Life, job: Posting) -> None:
        self.turn, self.world, self.life, self.job = turn, turn.world, life, job
        self.player, self.target = self.world.get(ROOT, Job).player, self.world.get(ROOT, Job).target
        self.systems = systems_by_name(self.world)

    def set(self, steps: list[str], *, has_footholds: bool) -> None:
        self.world.update(ROOT, Job, pay=self.job.pay)
        self.world.put(self.player, self._groundwork())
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
            "partner": lambda gain: drones.hire_partner(
                self.turn, self.player, gain.name, legwork.partner_skill(self.job)
            ),
        }
        for gain in self.life.gains:
            uses.get(gain.kind, lambda _gain: None)(gain)
        if has_footholds:
            self._restore_footholds()
        self._bear_grudges()
        sight.look_around(self.turn, self.player)
        presence.look_from_afar(self.turn, self.player)

    def _groundwork(self) -> Legwork:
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
        is_public = self.world.get(step, System).security == "public"
        dossiers.amend(
            self.world, self.player, step, access="guest" if is_public else "user", scouted=True, visited=True
        )
        movement.stand_in(self.world, self.player, step)

    def _chart_way(self, system: Entity) -> bool:
        """Whether there is one."""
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
                keys.learn_of(self.world, self.player, entity)
                self._chart_way(key.kept_at)

    def _chart_unlisted(self) -> None:
        owned = self.world.get(self.world.get(self.target, System).owner, Owner).systems
        for entity, link in self.world.each(Link):
            if link.camouflaged and any(end in owned for end in link.ends) and any(map(self._chart_way, link.ends)):
                dossiers.chart(self.world, self.player, entity)

    def _hold(self, kind: KeyKind, door: str, opens: Entity, strength: int = 0) -> None:
        """The net's own key where it has one, so that nobody goes to fetch it."""
        same = (
            each for each, key in self.world.each(Key) if (key.kind, key.opens, key.strength) == (kind, opens, strength)
        )
        home = self.world.get(self.player, Line).systems[0]
        key = next(same, None) or self.world.spawn(Key(kind, self.target, door, opens, home, strength))
        keys.take(self.turn, self.player, key)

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
