"""A system's known wires between different pieces, as a graph."""

from collections import defaultdict
from collections.abc import Iterable

from netrunner.protocol.view import STOPPED, IceView, SystemView, WireView
from netrunner.text.systems import wire_caption
from netrunner.ui.tui.stage.wires import Ends


def can_fire(piece: IceView, wire: WireView) -> bool:
    """Nobody tries a gate that he has passed, and a spliced piece sets off nothing as it lands."""
    is_idle = (piece.passed and wire.when in ("miss", "open")) or (piece.spliced and wire.when == "sound")
    return piece.state not in STOPPED and not is_idle


class Circuit:
    def __init__(self, system: SystemView) -> None:
        self._pieces = {piece.name: piece for piece in system.ice}
        self.wires: dict[Ends, list[WireView]] = {}
        """Wires that join the same two pieces are drawn as one."""
        self._out, self._in = defaultdict[str, list[Ends]](list), defaultdict[str, list[Ends]](list)
        for piece in system.ice:
            for wire in piece.wires:
                if wire.launch in self._pieces and wire.launch != piece.name:
                    self.wires.setdefault((piece.name, wire.launch), []).append(wire)
        for ends in self.wires:
            self._out[ends[0]].append(ends)
            self._in[ends[1]].append(ends)

    def wires_from(self, name: str) -> list[Ends]:
        return self._out[name]

    def partners_of(self, name: str) -> list[IceView]:
        names = [*(source for source, _ in self._in[name]), *(target for _, target in self._out[name])]
        return [self._pieces[each] for each in dict.fromkeys(names)]

    def is_live(self, ends: Ends) -> bool:
        source, target = (self._pieces[name] for name in ends)
        return target.state not in STOPPED and any(can_fire(source, wire) for wire in self.wires[ends])

    def caption(self, ends: Ends) -> str:
        return " or ".join(dict.fromkeys(filter(None, map(wire_caption, self.wires[ends]))))

    def chain_of(self, name: str) -> list[Ends]:
        """The wires into a piece, and all that lie downstream of it, the nearest first."""
        chain, seen = [*self._out[name], *self._in[name]], {name}
        for _, target in chain:
            if target not in seen:
                seen.add(target)
                chain += self._out[target]
        return list(dict.fromkeys(chain))

    def following(self, launching: Iterable[str]) -> list[Ends]:
        """The live wires that these pieces fire as they land."""
        wires = (ends for name in launching for ends in self._out[name] if self.is_live(ends))
        return [ends for ends in wires if any(wire.when == "sound" for wire in self.wires[ends])]
