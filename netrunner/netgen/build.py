"""Builds a world from a plan, as it is at the moment before jacking in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import cycle

from attrs import evolve

from netrunner import content
from netrunner.content.gear import Handicap
from netrunner.content.nets import WireRow
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.core.fields import copy_fields
from netrunner.netgen import draws, spawn_opponents
from netrunner.netgen.outfit import Outfit
from netrunner.netgen.plan import HOME, FilePlan, KeyPlan, NetPlan, OpponentPlan, PiecePlan, SystemPlan
from netrunner.protocol.view import FLOOR
from netrunner.rules.deck.components import Deck
from netrunner.rules.detection import alert, presence
from netrunner.rules.detection.components import Alert, Log
from netrunner.rules.files.components import Device, Draw, File
from netrunner.rules.ice.components import Condition, Fake, FalsePieces, Gate, HidesLink, Ice, Wire, Wiring
from netrunner.rules.jobs.components import Call, Escort, Fencing, Job, Mirrored, Misled
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Key, Link, Owner, System
from netrunner.rules.turns import signals
from netrunner.rules.turns.components import Clock, Luck, RollKey
from netrunner.rules.turns.turn import DEADLINE, Turn, speed_rank

LOG_ROOM = "logs"


def build_world(net: NetPlan, gear: Outfit, luck: Luck, handicaps: Sequence[Handicap] = ()) -> World:
    """Applies the handicaps' effects on the window and the Alert. `gear` must already have the rest."""
    blank = World()
    blank.put(ROOT, Clock(), luck)
    return _Builder(net, signals.new_turn(blank), handicaps).build(gear)


class _Builder:
    def __init__(self, net: NetPlan, turn: Turn, handicaps: Sequence[Handicap]) -> None:
        self.net, self.turn, self.world = net, turn, turn.world
        self.tier = content.tiers()[net.tier]
        self.lines, self.prize = net.all_lines(), net.prize
        self.audit_ms = net.job.audit_ms or content.jobs()[net.job.kind].audit_ms(self.tier)
        self.time_percent = reduce(lambda share, each: share * each.window_percent // 100, handicaps, 100)
        self.window_ms = net.window_ms * self.time_percent // 100
        self.bands = net.bands()
        twist = net.job.twist_row
        self.alert = max([twist.alert if twist else 0, *(each.alert for each in handicaps)])
        spawn = self.world.spawn
        self.systems = {name: spawn(RollKey(str(place))) for place, name in enumerate(net.systems)}
        self.owners = {name: spawn(Alert()) for name in dict.fromkeys(each.owner for each in net.systems.values())}
        self.links = {frozenset((link.source, link.to)): spawn() for link in net.links}
        self.ice = self._spawn_parts(lambda system: system.ice, "/")
        self.things = self._spawn_parts(SystemPlan.names_taken, ":")
        self.keys: dict[KeyPlan, Entity] = {}

    def build(self, gear: Outfit) -> World:
        net, world = self.net, self.world
        members: dict[str, list[Entity]] = {name: [] for name in self.owners}
        for system in net.systems.values():
            members[system.owner].append(self.systems[system.name])
        for name, owner in self.owners.items():
            world.put(owner, Owner(name, tuple(members[name])))
        for link in net.links:
            ends = self.systems[link.source], self.systems[link.to]
            is_hidden = link.kind == "camouflaged"
            world.put(self._link(link.source, link.to), Link(ends, link.hops, is_hidden, link.carrier, link.delay))
        for system in net.systems.values():
            self._add_system(system)
        home = self.systems[HOME]
        player = spawn_opponents.add_player(self.turn, gear, home)
        dossiers.discover(world, player, home)
        dossiers.amend(world, player, home, scouted=True, visited=True)
        for entity, line in world.each(Link) if net.job.charted else ():
            if not line.camouflaged:
                dossiers.chart(world, player, entity)
        self._add_job(player)
        for opponent in net.opponents:
            self._add_opponent(opponent)
        alert.set_floor(self.turn, self.systems[net.job.system], self.alert)
        for beat in net.job.schedule:
            self.turn.schedule("beat", ROOT, beat.at_ms * self.time_percent // 100, DEADLINE, name=beat.kind)
        if not net.job.schedule:
            self.turn.schedule("audit", ROOT, self.audit_ms, DEADLINE)
        self.turn.schedule("window", ROOT, self.window_ms, DEADLINE)
        self.turn.publish("begin", ROOT)
        sight.look_around(self.turn, player)
        presence.look_from_afar(self.turn, player)
        return world

    def _spawn_parts(self, names_in: Callable[[SystemPlan], Iterable[str]], mark: str) -> dict[tuple[str, str], Entity]:
        """An entity for each named part of each system. Its luck is keyed by the numbers of both."""
        return {
            (system.name, name): self.world.spawn(RollKey(f"{number}{mark}{place}"))
            for number, system in enumerate(self.net.systems.values())
            for place, name in enumerate(names_in(system))
        }

    def _add_job(self, player: Entity) -> None:
        world, job, tier = self.world, self.net.job, self.tier
        target, backup = self.systems[job.system], self.systems.get(job.backup or "")
        clocks = self.window_ms, self.audit_ms, job.staff_login_ms or tier.staff_login_ms, tier.move_prize_ms
        where = target, self._prize(), backup
        world.put(
            ROOT,
            Job(job.kind, self.net.tier, player, job.prize, *where, tier.pay, *clocks, job.twist, threat=job.threat),
        )
        world.put(ROOT, *self._job_components())
        for key in job.held:
            access.take_key(self.turn, player, self._key(key))
        for key in () if job.briefed else job.heading:
            access.learn_of_key(world, player, self._key(key))

    def _add_opponent(self, plan: OpponentPlan) -> None:
        turn, net, row = self.turn, self.net, content.jobs()[self.net.job.kind]
        if plan.beside:
            file = self.things[plan.system, plan.file] if plan.file else None
            entity = spawn_opponents.add_rival(
                turn, plan, net.tier, self.systems[plan.beside], self.systems[plan.drop], file
            )
            for key in net.job.heading if plan.system == net.job.system else ():
                access.learn_of_key(self.world, entity, self._key(key))
        else:
            entity = spawn_opponents.add_keeper(turn, plan, net.tier, self.systems[plan.system])
        if plan.beside and row.rival_connection:
            self.world.update(entity, Deck, connection=row.rival_connection)
        if plan.kind == row.ai or (plan.beside and row.rival):
            self.world.update(ROOT, Job, mark=entity)

    def _job_components(self) -> Iterator[object]:
        job, calls = self.net.job, content.jobs()[self.net.job.kind].calls
        if job.briefed:
            yield Misled(self.systems[job.briefed], tuple(map(self._key, job.heading)))
        if job.fence:
            yield Fencing(self.systems[job.fence])
        if job.mirror:
            yield Mirrored(self.things[job.mirror, f"{job.file}-copy"])
        if job.cues:
            yield Escort(tuple(self.things[cue[:2]] for cue in job.cues), tuple(cue[2] for cue in job.cues))
        if job.subscriber and calls:
            yield Call(self.systems[job.subscriber], calls.first_ms, calls.every_ms, calls.length_ms)

    def _prize(self) -> Entity | None:
        """None in a job with no file, even if a device has the job's code name."""
        return self.things[self.net.job.system, self.prize.name] if self.prize else None

    def _systems(self, names: Sequence[str]) -> tuple[Entity, ...]:
        return tuple(self.systems[name] for name in names)

    def _link(self, this: str, that: str) -> Entity:
        return self.links[frozenset((this, that))]

    def _add_system(self, plan: SystemPlan) -> None:
        world, entity, kind = self.world, self.systems[plan.name], plan.row
        system = copy_fields(
            System,
            plan,
            owner=self.owners[plan.owner],
            cover=plan.cover,
            lag_percent=kind.lag_percent,
            trusts=self._systems(plan.trusts),
            listed=any(link.carrier != "dedicated" for _, link in self.lines[plan.name]),
            subscribers=self._systems(plan.subscribers),
            band=self.bands[plan.name],
            danger=plan.grade,
        )
        contents = Contents(
            ice=tuple(self.ice[plan.name, role] for role in plan.ice),
            files=tuple(self.things[plan.name, file.name] for file in plan.files),
            devices=tuple(self.things[plan.name, device.name] for device in plan.devices),
            links=tuple(self._link(plan.name, other) for other, _ in self.lines[plan.name]),
        )
        world.put(entity, system, contents)
        if plan.draw:
            things = tuple(self.things[plan.name, name] for name in draws.things_of(plan))
            world.put(entity, Draw(plan.draw, things, plan.answers_threat))
        if kind.log != "none":
            world.put(entity, Log(LOG_ROOM if LOG_ROOM in plan.areas else FLOOR, printed=kind.log == "printed"))
        for file, stored in zip(plan.files, contents.files, strict=True):
            world.put(stored, self._file(entity, file, is_prize=stored == self._prize()))
        for device, stored in zip(plan.devices, contents.devices, strict=True):
            about = self.systems.get(device.about or "")
            piece_entity = self.ice.get((device.about or plan.name, device.piece or ""))
            world.put(stored, copy_fields(Device, device, system=entity, about=about, piece=piece_entity))
        wires = plan.wires_by_role()
        for piece in plan.ice.values():
            self._add_piece(plan, piece, wires[piece.role])

    def _file(self, system: Entity, plan: FilePlan, *, is_prize: bool) -> File:
        held, clues = tuple(map(self._key, plan.keys)), tuple(map(self._key, plan.clues))
        addresses = self._systems(plan.addresses)
        return copy_fields(File, plan, system=system, prize=is_prize, keys=held, clues=clues, addresses=addresses)

    def _add_piece(self, system: SystemPlan, plan: PiecePlan, rows: list[WireRow]) -> None:
        def named(role: str | None) -> Entity | None:
            return self.ice[system.name, role] if role else None

        world, piece = self.world, self.ice[system.name, plan.role]
        wires = (copy_fields(Wire, w, launch=named(w.launch), asks=named(w.asks), alive=named(w.alive)) for w in rows)
        ice = Ice(self.systems[system.name], plan.area, plan.guise or plan.program, plan.skill)
        world.put(piece, ice, Wiring(tuple(wires)))
        if plan.guise:
            world.put(piece, Fake())
        if content.does(plan.program, "plants-fakes"):
            lies = zip(cycle(system.areas[:2]), plan.lies)
            world.put(piece, FalsePieces(tuple(self._false_piece(piece, area, program) for area, program in lies)))
        world.put(piece, Condition("dormant" if plan.dormant else "running"))
        link = self._link(system.name, plan.line_to) if plan.line_to else None
        if plan.guards == "prize":
            locked = next(file for file in system.files if file.kind != "paper")
            world.put(piece, Gate(file=self.things[system.name, locked.name], integral=plan.integral))
        elif plan.guards == "line":
            world.put(piece, Gate(link=link))
        elif plan.guards:
            world.put(piece, Gate(area=plan.guards, lock=plan.lock, rating=plan.rating))
        elif link is not None:
            world.put(piece, HidesLink(link))
        if content.programs()[plan.program].gate == "wall":
            self._start_wall(system, piece, on_a_line=plan.guards == "line")

    def _false_piece(self, planter: Entity, area: str, program: str) -> Entity:
        tag = RollKey(f"{self.world.get(planter, RollKey).name}/{program}")
        ice = evolve(self.world.get(planter, Ice), area=area, program=program)
        return self.world.spawn(tag, ice, Condition(), Wiring(), Fake())

    def _start_wall(self, system: SystemPlan, wall: Entity, *, on_a_line: bool) -> None:
        if on_a_line:
            self.world.put(wall, Condition("lapsed"))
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
            key = Key(plan.kind, system, plan.door, opens, self.systems[plan.kept_at], plan.strength)
            self.keys[plan] = self.world.spawn(key)
        return self.keys[plan]
