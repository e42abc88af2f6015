"""The best position in each cell, and which of them to go on from next."""

from collections.abc import Hashable
from heapq import heappop, heappush, heapreplace
from itertools import chain, count, islice, zip_longest
from random import Random

from attrs import define

from netrunner.ai.solver.tree import Node
from netrunner.protocol.actions import Action

_STAGE_PHASES = 3
_GREEDS = (1, 2, 4)
"""How many times the guess at the time to go is counted, in each queue of the whole archive."""
_BY_STAGE_SHARE, _FRONT_SHARE, _FRONT_STAGES = 0.4, 0.4, 4
_TRY_MS = 40
"""Each try makes a position count as so much later."""
_SURE_PERCENT = 20
"""The part of the guess that is trusted to rule a position out."""


@define
class Entry:
    node: Node
    price_ms: int
    tries: int = 0
    agenda: list[Action] | None = None
    """The actions still to try from it, the next one last. None until they have been listed."""
    is_beaten: bool = False


class _Queue:
    """Entries by their price, the time that they have to go, and how often they have been tried."""

    def __init__(self, ms_per_phase: int, ms_per_try: int) -> None:
        self._ms_per_phase, self._ms_per_try = ms_per_phase, ms_per_try
        self.heap: list[tuple[int, int, Entry]] = []
        self._order = count()

    def _item(self, entry: Entry) -> tuple[int, int, Entry]:
        reading = entry.node.reading
        to_go_ms = reading.left * self._ms_per_phase
        return entry.price_ms + to_go_ms + entry.tries * self._ms_per_try, next(self._order), entry

    def add(self, entry: Entry) -> None:
        heappush(self.heap, self._item(entry))

    def first(self, archive: "Archive") -> Entry | None:
        while self.heap:
            priority, _, entry = self.heap[0]
            if not archive.is_live(entry):
                heappop(self.heap)
            elif (item := self._item(entry))[0] != priority:
                heapreplace(self.heap, item)
            else:
                return entry
        return None


class Archive:
    """The fastest way into a cell has often lit a fuse, so a `caution` in percent adds a price for the stir it made."""

    def __init__(self, phase_ms: int, caution: int) -> None:
        self.to_beat_ms: int | None = None
        self.furthest: Node | None = None
        self._phase_ms, self._caution = phase_ms, caution
        self._cells: dict[Hashable, Entry] = {}
        self._least_ms: dict[Hashable, int] = {}
        self._stages: dict[tuple[int, int], _Queue] = {}
        self._queues = [_Queue(greed * phase_ms, greed * _TRY_MS) for greed in _GREEDS]

    def price_ms(self, node: Node) -> int:
        return node.cost_ms + node.reading.stir_ms * self._caution // 100

    def admit(self, node: Node) -> bool:
        """Returns whether it is the best that its cell has had. A worse one gets a turn once the best is worn out."""
        reading, price_ms = node.reading, self.price_ms(node)
        holder = self._cells.get(reading.cell)
        if holder and price_ms == holder.price_ms and node.moves < holder.node.moves:
            holder.node = node
        if holder and price_ms >= holder.price_ms + (_TRY_MS * holder.tries if holder.agenda == [] else 0):
            return False
        if holder and price_ms < holder.price_ms:
            holder.is_beaten = True
        self._cells[reading.cell] = entry = Entry(node, price_ms)
        stage = reading.goals_left, reading.left // _STAGE_PHASES
        for queue in (*self._queues, self._stages.setdefault(stage, _Queue(self._phase_ms // 2, _TRY_MS))):
            queue.add(entry)
        if self.furthest is None or self._remoteness(node) < self._remoteness(self.furthest):
            self.furthest = node
        self._least_ms[reading.cell] = min(price_ms, self._least_ms.get(reading.cell, price_ms))
        return self.is_leading(node)

    def _remoteness(self, node: Node) -> tuple[int, ...]:
        return node.reading.goals_left, node.reading.left, self.price_ms(node)

    def is_leading(self, node: Node) -> bool:
        return self.price_ms(node) <= self._least_ms.get(node.reading.cell, -1)

    def is_live(self, entry: Entry) -> bool:
        node, least_ms = entry.node, entry.node.reading.left * self._phase_ms * _SURE_PERCENT // 100
        is_too_slow = self.to_beat_ms is not None and node.cost_ms + least_ms >= self.to_beat_ms
        return not (entry.is_beaten or is_too_slow or node.clock_ms + 2 * least_ms > node.deadline_ms)

    def choose(self, random: Random) -> Entry | None:
        """The most promising of all, or else of one stage of the run, so that no stage is starved."""
        if random.random() > _BY_STAGE_SHARE:
            return random.choice(self._queues).first(self)
        stages = sorted(self._stages)
        is_pressing_on = self.to_beat_ms is None and random.random() < _FRONT_SHARE
        return self._stages[random.choice(stages[:_FRONT_STAGES] if is_pressing_on else stages)].first(self)

    def leaders(self, most: int) -> list[Node]:
        """The best of each stage, and then the next best."""
        live = ([entry for *_, entry in queue.heap if self.is_live(entry)] for queue in self._stages.values())
        ranked = (sorted(entries, key=lambda entry: entry.price_ms) for entries in live)
        return [entry.node for entry in islice(filter(None, chain(*zip_longest(*ranked))), most)]
