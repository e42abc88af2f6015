"""The worst that is known to follow from an action: a walk along the wires in a view."""

from collections.abc import Iterator

from attrs import frozen

from netrunner import content
from netrunner.protocol.options import Threat
from netrunner.protocol.view import STOPPED, UNKNOWN, IceView, SystemView, Trigger, WireView
from netrunner.rules.ice.wires import PRIZE_ORDERS, launch_ms, order_ms
from netrunner.rules.queries import LOCKDOWN
from netrunner.rules.turns.offers import WireTrigger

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

    def threats(self, trigger: WireTrigger) -> Iterator[Threat]:
        start = Threat(trigger.on_miss, (), trigger.after_ms, 0)
        for piece in self.system.ice:
            if piece.state != "running" or not (piece.wires or trigger.launches):
                continue
            if trigger.launches:
                if content.does(piece.program, "raises-alert"):
                    yield from self._launch(piece, start)
            elif trigger.when == "no-answer":
                if asking := [wire for wire in piece.wires if wire.asks == trigger.piece]:
                    yield from self._follow(piece, asking, self._later(start, content.rules().answer_phases))
            elif trigger.piece in (None, piece.name) and (wires := [w for w in piece.wires if w.when == trigger.when]):
                yield from self._follow(piece, wires, self._later(start, trigger.when == "connect"))

    @property
    def _phase_ms(self) -> int:
        return self.system.phase_ms or 0

    def _later(self, threat: Threat, phases: int) -> Threat:
        return Threat(threat.on_miss, threat.steps, threat.in_ms + phases * self._phase_ms, threat.danger)

    def _follow(self, piece: IceView, wires: list[WireView], so_far: Threat) -> Iterator[Threat]:
        for wire in wires:
            if not self._may_hold(piece, wire, so_far):
                continue
            target = self.system.piece(wire.launch)
            if wire.order:
                in_ms = so_far.in_ms + order_ms(wire.order, self._phase_ms, self.move_prize_ms)
                yield Threat(
                    so_far.on_miss, (*so_far.steps, wire.order), in_ms, content.rules().order_danger[wire.order]
                )
            elif target is None:
                yield Threat(so_far.on_miss, (*so_far.steps, UNKNOWN), so_far.in_ms + self._phase_ms, _UNKNOWN_DANGER)
            elif target.state not in STOPPED and target.name not in so_far.steps:
                yield from self._launch(target, so_far)

    def _launch(self, piece: IceView, so_far: Threat) -> Iterator[Threat]:
        in_ms = so_far.in_ms + launch_ms(piece.program, self._phase_ms)
        landed = Threat(so_far.on_miss, (*so_far.steps, piece.name), in_ms, content.programs()[piece.program].danger)
        if piece.state == "dormant" and self.alert + 1 < content.programs()[piece.program].wakes_at:
            return
        yield landed
        yield from self._follow(piece, [wire for wire in piece.wires if wire.when in _AFTER_LANDING], landed)
        if content.does(piece.program, "raises-alert") and self.alert < LOCKDOWN:
            for listener in self.system.ice:
                if listener.state not in STOPPED:
                    yield from self._follow(listener, [wire for wire in listener.wires if wire.when == "alert"], landed)

    def _may_hold(self, piece: IceView, wire: WireView, so_far: Threat) -> bool:
        alive = self.system.piece(wire.alive)
        # Whatever has been launched on the way here may have raised the Alert.
        return (
            (wire.when != "miss" or piece.misses + 1 >= wire.nth)
            and not (wire.stranger and self.caller in (self.system.trusts or ()))
            and self.alert + bool(so_far.steps) >= wire.min_alert
            and (self.prize_at_stake or wire.order not in PRIZE_ORDERS)
            and (alive is None or alive.state == "running")
        )


def worst(threats: list[Threat]) -> Threat | None:
    return max(threats, key=lambda threat: (threat.danger, not threat.on_miss, len(threat.steps)), default=None)
