"""From a plan to a world at the moment before jacking in."""

from attrs import evolve

from netrunner import content
from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import components as c
from netrunner.engine.systems import keys, knowledge, sight
from netrunner.engine.turn import DEADLINE, Turn, speed_rank
from netrunner.netgen.outfit import Outfit
from netrunner.netgen.plan import HOME, KeyPlan, NetPlan, PiecePlan, SystemPlan
from netrunner.protocol.view import FLOOR

KEEPER = "sysop-in-a-box"
LOG_ROOM = "logs"


def build_world(net: NetPlan, gear: Outfit, luck: c.Luck) -> World:
    blank = World()
    blank.put(ROOT, c.Clock(), luck)
    return _Builder(net, Turn(blank)).build(gear)


class _Builder:
    def __init__(self, net: NetPlan, turn: Turn) -> None:
        self.net, self.turn, self.world = net, turn, turn.world
        self.tier = content.tiers()[net.tier]
        spawn = self.world.spawn
        self.systems = {name: spawn(c.Tag(name)) for name in net.systems}
        self.owners = {name: spawn(c.Alert()) for name in dict.fromkeys(each.owner for each in net.systems.values())}
        self.links = {frozenset((link.source, link.to)): spawn() for link in net.links}
        self.ice = {
            (name, role): spawn(c.Tag(f"{name}/{role}")) for name, system in net.systems.items() for role in system.ice
        }
        self.files = {(name, file.name): spawn() for name, system in net.systems.items() for file in system.files}
        self.keys: dict[KeyPlan, Entity] = {}

    def build(self, gear: Outfit) -> World:
        net, world, tier = self.net, self.world, self.tier
        for name, owner in self.owners.items():
            members = tuple(self.systems[each.name] for each in net.systems.values() if each.owner == name)
            world.put(owner, c.Owner(name, members))
        for link in net.links:
            ends = self.systems[link.source], self.systems[link.to]
            world.put(self._link(link.source, link.to), c.Link(ends, link.hops, link.kind == "camouflaged"))
        for system in net.systems.values():
            self._add_system(system)
        player = self._add_decker(gear)
        backup = self.systems[net.job.backup] if net.job.backup else None
        clocks = tier.window_ms, tier.audit_ms, tier.staff_login_ms, tier.move_prize_ms
        world.put(ROOT, c.Job(net.job.kind, net.tier, player, self._prize(), backup, tier.pay, *clocks))
        self.turn.schedule("audit", ROOT, tier.audit_ms, DEADLINE)
        self.turn.schedule("window", ROOT, tier.window_ms, DEADLINE)
        sight.look_around(self.turn, player)
        return world

    def _prize(self) -> Entity:
        return self.files[self.net.job.system, self.net.job.prize.lower()]

    def _link(self, this: str, that: str) -> Entity:
        return self.links[frozenset((this, that))]

    def _add_decker(self, gear: Outfit) -> Entity:
        world, home = self.world, self.systems[HOME]
        player = world.spawn(c.Tag("player"), gear.decker, gear.deck, gear.loadout, c.Tries(), c.Haul())
        world.put(player, c.Place(home, FLOOR), c.Line((home,)), c.Atlas(), c.Keyring())
        knowledge.discover(world, player, home)
        knowledge.amend(world, player, home, scouted=True, visited=True)
        for key in self.net.job.heading:
            keys.learn_of(world, player, self._key(key))
        return player

    def _add_system(self, plan: SystemPlan) -> None:
        world, entity, kind = self.world, self.systems[plan.name], content.system_tables().kinds[plan.kind]
        system = c.System(
            name=plan.name,
            label=plan.label,
            kind=plan.kind,
            security=plan.security,
            owner=self.owners[plan.owner],
            city=plan.city,
            complexity=plan.complexity,
            phase_ms=plan.phase_ms,
            ice_skill=plan.ice_skill,
            cover=content.rules().cover[plan.security] if kind.cover is None else kind.cover,
            lag_percent=kind.lag_percent,
            areas=plan.areas,
            staff_offset_ms=plan.staff_offset_ms,
            trusts=tuple(self.systems[name] for name in plan.trusts),
            trusted_only=plan.trusted_only,
            ice_age_months=plan.ice_age_months,
            tuning=plan.tuning,
        )
        contents = c.Contents(
            ice=tuple(self.ice[plan.name, role] for role in plan.ice),
            files=tuple(self.files[plan.name, file.name] for file in plan.files),
            links=tuple(self._link(plan.name, other) for other, _ in self.net.lines_of(plan.name)),
        )
        world.put(entity, system, contents)
        if kind.log != "none":
            world.put(entity, c.Log(LOG_ROOM if LOG_ROOM in plan.areas else FLOOR, printed=kind.log == "printed"))
        for file, stored in zip(plan.files, contents.files, strict=True):
            held, clues = tuple(map(self._key, file.keys)), tuple(map(self._key, file.clues))
            paper = c.File(entity, file.area, file.name, file.label, file.text, file.download_ms, held, clues)
            world.put(stored, evolve(paper, prize=stored == self._prize(), value=file.value, program=file.program))
        for piece in plan.ice.values():
            self._add_piece(plan, piece)
        if plan.keeper:
            tier = self.tier
            keeper = c.Keeper(KEEPER, entity, tier.keeper_skill, tier.keeper_phase_ms, tier.keeper_delay_ms)
            world.spawn(c.Tag(f"{plan.name}/keeper"), keeper)

    def _add_piece(self, system: SystemPlan, plan: PiecePlan) -> None:
        def named(role: str | None) -> Entity | None:
            return self.ice[system.name, role] if role else None

        world, piece = self.world, self.ice[system.name, plan.role]
        wires = tuple(
            c.Wire(w.when, named(w.launch), w.order, named(w.asks), w.nth, w.stranger, w.min_alert, named(w.alive))
            for w in system.wires
            if w.on == plan.role
        )
        world.put(
            piece, c.Ice(self.systems[system.name], plan.area, plan.guise or plan.program, plan.skill), c.Wiring(wires)
        )
        self._add_pretence(system, plan, piece)
        world.put(piece, c.Condition("dormant" if plan.dormant else "running"))
        link = self._link(system.name, plan.line_to) if plan.line_to else None
        if plan.guards == "prize":
            world.put(piece, c.Gate(file=self._prize(), integral=plan.integral))
        elif plan.guards:
            world.put(piece, c.Gate(link=link) if plan.guards == "line" else c.Gate(area=plan.guards))
        elif link is not None:
            world.put(piece, c.Hides(link))
        if content.programs()[plan.program].gate == "wall":
            self._start_wall(system, piece, on_a_line=plan.guards == "line")

    def _add_pretence(self, system: SystemPlan, plan: PiecePlan, piece: Entity) -> None:
        if plan.guise:
            self.world.put(piece, c.Sham())
        if content.programs()[plan.program].sense == "lies":
            lies = [
                (
                    c.Tag(f"{system.name}/{plan.role}/{lie}"),
                    c.Ice(self.systems[system.name], system.areas[place % 2], lie, plan.skill),
                )
                for place, lie in enumerate(plan.lies)
            ]
            self.world.put(
                piece, c.Lies(tuple(self.world.spawn(*lie, c.Condition(), c.Wiring(), c.Sham()) for lie in lies))
            )

    def _start_wall(self, system: SystemPlan, wall: Entity, *, on_a_line: bool) -> None:
        if on_a_line:
            self.world.put(wall, c.Condition("lapsed"))
        else:
            first_lapse_ms = 1 + system.staff_offset_ms % content.rules().codewall_ms
            self.turn.schedule("lapse", wall, first_lapse_ms, speed_rank(system.phase_ms))

    def _key(self, plan: KeyPlan) -> Entity:
        if plan not in self.keys:
            system = self.systems[plan.system]
            if plan.kind == "address":
                opens = self._link(plan.system, plan.opens)
            else:
                opens = self.ice[plan.system, plan.opens] if plan.opens else system
            self.keys[plan] = self.world.spawn(c.Key(plan.kind, system, plan.door, opens, self.systems[plan.kept_at]))
        return self.keys[plan]
