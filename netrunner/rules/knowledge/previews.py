"""An offer as a decker is shown it: with its odds, the arithmetic behind them, and the worst known to follow."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from operator import attrgetter
from typing import NamedTuple, TypeAlias, get_args

from attrs import frozen

from netrunner import content
from netrunner.content.mods import Cue
from netrunner.core.caching import cache_by_identity
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.options import Firing, Option, Threat, Working
from netrunner.protocol.view import HUNTING, LOCKDOWN, STOPPED, UNKNOWN, IceView, SystemView, Trigger, WireView
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.detection import schedule
from netrunner.rules.detection.schedule import Noise
from netrunner.rules.ice.wires import PRIZE_ORDERS, launch_ms, order_ms
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.jobs.progress import prize_of
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.mods import passives
from netrunner.rules.mods.offers import foretold
from netrunner.rules.net.components import Place
from netrunner.rules.turns.offers import Offer, WireTrigger
from netrunner.rules.turns.turn import shown_odds

Outlook: TypeAlias = Callable[[tuple[WireTrigger, ...]], tuple[Threat | None, tuple[Firing, ...]]]
"""The worst threat that follows from some triggers in one system, and all that they fire."""


class _Path(NamedTuple):
    """A run of wires. All but `threat` is about its last step."""

    source: str | None
    threat: Threat
    takes_ms: int
    is_doubtful: bool


_CUES: dict[str, Cue] = {"alarm": "alarm", "trace": "traced", "snare": "snared"}
_LOGGED = {False: ("evidence", "watched"), True: ("miss-evidence", "disguise", "disguise-unknown")}
"""The notes that mean an entry in a log, by whether that takes a miss."""
_AS_PAIR = attrgetter("name", "amount")


class Previewer:
    """Turns offers into options. Use one for a single turn, since it caches each system's threats."""

    def __init__(self, world: World, decker: Entity, view_of: Callable[[Dossier], SystemView]) -> None:
        self._world, self._decker, self._view_of = world, decker, view_of
        self._outlooks: dict[Entity, Outlook] = {}

    def option(self, offer: Offer) -> Option:
        attempt, working, chance = offer.attempt, None, None
        if attempt is None:
            chance = 1.0
        else:
            modifiers = tuple(map(_AS_PAIR, attempt.modifiers))
            against = attempt.against if offer.odds_known else None
            working = Working(attempt.skill, modifiers, attempt.against is not None, against)
            chance = shown_odds(self._world, attempt) if offer.odds_known else None
        threat, firings = self._outlook(offer.triggers[0].system)(offer.triggers) if offer.triggers else (None, ())
        is_call = bool(firings) and offer.triggers[0].when == "connect"
        cues = self._cues(offer, firings)
        return Option(
            offer.action,
            offer.about,
            offer.time_ms,
            chance,
            offer.background,
            working,
            (*offer.notes, *foretold(self._world, self._decker, offer, cues)),
            threat,
            offer.blocked,
            firings,
            hardware.phase_ms(self._world, self._decker, offer.triggers[0].system) if is_call else None,
            self._noise_ms(offer, cues, on_miss=False),
            self._noise_ms(offer, cues, on_miss=True),
            offer.hold_ms if offer.background else None,
        )

    def _cues(self, offer: Offer, firings: tuple[Firing, ...]) -> list[tuple[Cue, bool]]:
        """What the known wires would do to the decker, once for each piece, and whether that takes a miss."""
        if not firings:
            return []
        system = self._view_of(dossiers.dossier(self._world, self._decker, offer.triggers[0].system))
        fired = dict.fromkeys((system.piece(each.target), each.on_miss) for each in firings)
        effects = ((content.programs()[piece.program].effect, piece, on_miss) for piece, on_miss in fired if piece)
        return [
            ("springs" if piece.spliced else _CUES[effect], on_miss)
            for effect, piece, on_miss in effects
            if piece.spliced or effect in _CUES
            if effect
        ]

    def _noise_ms(self, offer: Offer, cues: list[tuple[Cue, bool]], *, on_miss: bool) -> int:
        if not (offer.notes or cues):
            return 0
        entries = len([note for note in offer.notes if note.kind in _LOGGED[on_miss]])
        return entries * self._prices_ms["log"] + cues.count(("alarm", on_miss)) * self._prices_ms["alarm"]

    @cached_property
    def _prices_ms(self) -> dict[Noise, int]:
        return {noise: schedule.noise_ms(self._world, self._decker, noise) for noise in get_args(Noise)}

    def _outlook(self, system: Entity) -> Outlook:
        if system not in self._outlooks:
            world, job = self._world, self._world.get(ROOT, Job)
            is_wanted = prize_of(world, self._decker) == job.prize and not world.has(ROOT, Misled)
            self._outlooks[system] = _outlook_on(
                self._view_of(dossiers.dossier(world, self._decker, system)),
                queries.name_of(world, world.get(self._decker, Place).system),
                queries.alert_level(world, system),
                job.move_prize_ms,
                is_wanted and queries.prize_at_stake(world, system),
                passives.wire_delay_ms(world, self._decker, system),
            )
        return self._outlooks[system]


@cache_by_identity
def _outlook_on(
    system: SystemView, caller: str, alert: int, move_prize_ms: int, prize_at_stake: bool, late_ms: int
) -> Outlook:
    """Cached, since most turns leave a system unchanged and most offers share their triggers."""
    foresight = ThreatFinder(system, caller, alert, move_prize_ms, prize_at_stake, late_ms)
    paths = cache(lambda trigger: list(foresight.paths(trigger)))

    @cache
    def outlook(triggers: tuple[WireTrigger, ...]) -> tuple[Threat | None, tuple[Firing, ...]]:
        found = [(trigger, path) for trigger in triggers for path in paths(trigger)]
        hunting = [(trigger, path) for trigger in triggers for path in foresight.hunting(trigger)]
        soonest: dict[object, Firing] = {}
        for trigger, path in sorted(found + hunting, key=lambda each: (each[1].threat.in_ms, each[1].is_doubtful)):
            source, threat, takes_ms, doubt = path
            # What follows from damage waits on a repair or a death, whose time is only the soonest.
            doubt = doubt or trigger.after_ms > 0
            firing = Firing(source, threat.steps[-1], threat.on_miss, threat.in_ms, takes_ms, trigger.at_start, doubt)
            soonest.setdefault((source, firing.target, firing.on_miss), firing)
        threats = sorted((path.threat for _, path in found), key=lambda each: -each.in_ms)
        return worst(list({(each.steps[-1], each.on_miss): each for each in threats}.values())), tuple(soonest.values())

    return outlook


_UNKNOWN_DANGER = 3
"""Ice that has not been found is rated as an Alarm."""
_AFTER_LANDING: tuple[Trigger, ...] = ("sound", "fail")


@frozen
class ThreatFinder:
    system: SystemView
    caller: str
    alert: int
    move_prize_ms: int
    prize_at_stake: bool
    late_ms: int = 0
    """How much a mod delays the first ice that is set off."""

    def paths(self, trigger: WireTrigger) -> Iterator[_Path]:
        return self._onward(list(self._first_steps(trigger)))

    def following(self, piece: IceView, in_ms: int) -> Iterator[Firing]:
        """What a piece that lands in `in_ms` will fire in its turn."""
        landed = Threat(False, (piece.name,), in_ms, 0)
        greetings = [wire for wire in piece.wires if wire.when == "connect"]
        for path in self._onward([*self._follow(piece, greetings, landed), *self._after(piece, landed)]):
            threat = path.threat
            yield Firing(path.source, threat.steps[-1], False, threat.in_ms, path.takes_ms, False, path.is_doubtful)

    def _onward(self, pending: list[_Path]) -> Iterator[_Path]:
        """The soonest first. Each piece is followed once, since a web of wires has countless longer ways through it."""
        followed = set[str]()
        while pending:
            pending.sort(key=lambda path: path.threat.in_ms)
            landed = pending[0].threat
            yield pending.pop(0)
            if (piece := self.system.piece(landed.steps[-1])) and piece.name not in followed and not piece.spliced:
                followed.add(piece.name)
                pending += self._after(piece, landed)

    def _first_steps(self, trigger: WireTrigger) -> Iterator[_Path]:
        # By the time that damage is noticed, something else may have used the delay up.
        late_ms = 0 if trigger.when in ("damage", "no-answer") else self.late_ms
        start = Threat(trigger.on_miss, (), trigger.after_ms + late_ms, 0)
        for piece in self.system.ice:
            if piece.state != "running" or not (piece.wires or trigger.launches):
                continue
            if trigger.launches:
                if content.does(piece.program, "raises-alert"):
                    yield from self._launch(None, piece, start)
            elif trigger.when == "no-answer":
                if asking := [wire for wire in piece.wires if wire.asks == trigger.piece]:
                    yield from self._follow(piece, asking, self._later(start, content.rules().answer_phases))
            elif trigger.piece in (None, piece.name) and (wires := [w for w in piece.wires if w.when == trigger.when]):
                yield from self._follow(piece, wires, self._later(start, trigger.when == "connect"))

    def hunting(self, trigger: WireTrigger) -> Iterator[_Path]:
        """The Traces that a call starts at once, by no wire."""
        for piece in self.system.ice if trigger.when == "connect" and self.alert >= HUNTING else ():
            if piece.state == "running" and content.does(piece.program, "traces"):
                yield from self._launch(None, piece, Threat(False, (), self.late_ms, 0))

    @property
    def _phase_ms(self) -> int:
        return self.system.phase_ms or 0

    def _later(self, threat: Threat, phases: int) -> Threat:
        return Threat(threat.on_miss, threat.steps, threat.in_ms + phases * self._phase_ms, threat.danger)

    def _follow(self, piece: IceView, wires: list[WireView], so_far: Threat) -> Iterator[_Path]:
        for wire in wires:
            if not self._may_hold(piece, wire, so_far):
                continue
            target, is_doubtful = self.system.piece(wire.launch), self._is_doubtful(wire, so_far)
            if wire.order:
                in_ms = so_far.in_ms + order_ms(wire.order, self._phase_ms, self.move_prize_ms)
                danger = content.rules().order_danger[wire.order]
                threat = Threat(so_far.on_miss, (*so_far.steps, wire.order), in_ms, danger)
                yield _Path(piece.name, threat, in_ms - so_far.in_ms, is_doubtful)
            elif target is None:
                in_ms = so_far.in_ms + self._phase_ms
                threat = Threat(so_far.on_miss, (*so_far.steps, UNKNOWN), in_ms, _UNKNOWN_DANGER)
                yield _Path(piece.name, threat, self._phase_ms, is_doubtful)
            elif target.state not in STOPPED and target.name not in so_far.steps:
                yield from self._launch(piece.name, target, so_far, is_doubtful=is_doubtful)

    def _launch(
        self, source: str | None, piece: IceView, so_far: Threat, *, is_doubtful: bool = False
    ) -> Iterator[_Path]:
        in_ms = so_far.in_ms + launch_ms(piece.program, self._phase_ms)
        danger = 0 if piece.spliced else content.programs()[piece.program].danger
        landed = Threat(so_far.on_miss, (*so_far.steps, piece.name), in_ms, danger)
        wakes_at = content.programs()[piece.program].wakes_at if piece.state == "dormant" else 0
        if self.alert + 1 >= wakes_at:
            yield _Path(source, landed, in_ms - so_far.in_ms, is_doubtful or self._sure_alert(so_far) < wakes_at)

    def _after(self, piece: IceView, landed: Threat) -> Iterator[_Path]:
        yield from self._follow(piece, [wire for wire in piece.wires if wire.when in _AFTER_LANDING], landed)
        if content.does(piece.program, "raises-alert") and self.alert < LOCKDOWN:
            for listener in self.system.ice:
                if listener.state not in STOPPED:
                    yield from self._follow(listener, [wire for wire in listener.wires if wire.when == "alert"], landed)

    def _is_doubtful(self, wire: WireView, so_far: Threat) -> bool:
        return (
            wire.unread
            or wire.when == "fail"
            or (wire.when == "alert" and (self.alert > 0 or self._alarms_in(so_far) > 1))
            or (wire.stranger and self.system.trusts is None)
            or self._sure_alert(so_far) < wire.min_alert
        )

    def _sure_alert(self, so_far: Threat) -> int:
        """An Alarm that has raised the Alert lately does not raise it again, so only the first rise is certain."""
        return self.alert or min(1, self._alarms_in(so_far))

    def _alarms_in(self, so_far: Threat) -> int:
        pieces = map(self.system.piece, so_far.steps)
        return sum(content.does(piece.program, "raises-alert") for piece in pieces if piece)

    def _may_hold(self, piece: IceView, wire: WireView, so_far: Threat) -> bool:
        alive = self.system.piece(wire.alive)
        # Whatever has been launched on the way here may have raised the Alert.
        return (
            (wire.when != "miss" or piece.misses + 1 >= wire.nth)
            and not (wire.stranger and self.caller in (self.system.trusts or ()))
            and self.alert + bool(so_far.steps) >= wire.min_alert
            and (self.prize_at_stake or wire.order not in PRIZE_ORDERS)
            and (wire.order != "erase-draw" or not (self.system.reward is None or self.system.reward.gone))
            and (alive is None or alive.state == "running")
        )


def worst(threats: list[Threat]) -> Threat | None:
    return max(threats, key=lambda threat: (threat.danger, not threat.on_miss, len(threat.steps)), default=None)
