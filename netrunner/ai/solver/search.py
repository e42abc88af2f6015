"""One worker's search. It keeps the best way into each cell, goes on from those, and edits the lines that led there.

This is Go-Explore, with local search on part lines as well as on whole ones.
"""

from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from random import Random

from netrunner.ai.bots.playing import Play
from netrunner.ai.solver import edits, guides, loadout, moves, plans
from netrunner.ai.solver.archive import Archive, Entry
from netrunner.ai.solver.climbing import climbed
from netrunner.ai.solver.plans import Intent
from netrunner.ai.solver.tree import IDLE, THINKING_STEPS, Allows, Line, Node, Tree
from netrunner.ai.solver.weights import weighted_actions
from netrunner.protocol.actions import EDITS, JACK_OUT, NORMAL_PACE, WAIT, Action, as_chain
from netrunner.rules.state import State

_AGENDA_SHARE, _BOT_SHARE, _EDIT_SHARE, _REFIT_SHARE, _RUNNER_UP_SHARE = 0.9, 0.08, 0.4, 0.03, 0.3
_LEAST_WEIGHT, _ADVICE_WEIGHT = 1, 9
_MISS_SHARE, _MOST_PICKS = 0.3, 4
_BRIEF, _ENDLESS = 3, 1000
"""For how many moves a changed line may trail the archive. A defence shows its worth only at the end."""
_CLIMB_SHARE = 0.7
_CALM_MS = 3000
_WINS_KEPT, _LONGEST_BOT_RUN = 4, 300


class Search:
    def __init__(self, start: State, seed: int, caution: int, allows: Allows | None = None) -> None:
        self.tree = Tree(start, self._on_reached, allows)
        self.archive = Archive(self.tree.survey.phase_ms, caution)
        self.best: Node | None = None
        """The fastest win."""
        self._random, self._fittings = Random(seed), loadout.fittings(start)
        self._weights: dict[Hashable, dict[Action, float]] = {}
        self._tried: dict[Hashable, dict[Action, bool]] = {}
        """For each cell, whether each action that was tried there led anywhere new."""
        self._wins: dict[Hashable, Node] = {}
        self._climber: Node | None = None
        """As fast as the best win. It drifts."""
        self._done: list[Node] = []
        """Positions with the job done, which have yet to be unplugged from."""

    def take_up(self, opening: Line, lines: Iterable[Line]) -> None:
        """`opening` fits the deck, for all lines that the search begins itself."""
        self.archive.admit(self.tree.replay(opening))
        for line in lines:
            self.tree.replay(line)
        self._unplug()

    def run(self, steps: int, polish_percent: int) -> None:
        """Until the tree has taken so many steps in all. Once there is a win, some of them go on improving it."""
        polished = 0
        while (before := self.tree.steps) < steps:
            # A try that finds every move in the tree already must count too, or a small net would never end.
            self.tree.steps += 1
            if self.best and 100 * polished < polish_percent * before:
                self._polish()
                polished += self.tree.steps - before
            elif entry := self.archive.choose(self._random):
                self._work_on(entry)
            self._unplug()

    def wins(self) -> list[Node]:
        """The best by each of a few ways through the net, the fastest first."""
        return sorted(self._wins.values(), key=lambda node: node.rank)[:_WINS_KEPT]

    def scout(self, opening: Line, steps: int) -> None:
        """Has bots play whole runs. Their lines are slow, but they light fewer fuses than the search's own."""
        bot = guides.plain_expert()
        while self.tree.steps < steps:
            self._let_play(self.tree.replay(opening), bot, _LONGEST_BOT_RUN)
            bot = guides.whimsical_expert(self._random.getrandbits(32))
        self._unplug()

    def _let_play(self, node: Node, bot: Play, decisions: int) -> None:
        """The bot chooses the actions, and the dice choose their paces."""
        for _ in range(_LONGEST_BOT_RUN):
            *earlier, last = self._ask(bot, node)
            move = (*earlier, moves.at_best_pace(self.tree, node, last)[0] if last.verb == "run" else last)
            if not decisions or not (after := moves.play(self.tree, node, *move)) or self._is_spent(after):
                return
            node, decisions = after, decisions - (after.move != IDLE)

    def _ask(self, bot: Play, node: Node) -> tuple[Action, ...]:
        self.tree.steps += THINKING_STEPS
        state = node.state.copy()
        return as_chain(bot(state.view(), state.menu()))

    def _is_spent(self, node: Node) -> bool:
        return node.is_over or (self.best is not None and node.cost_ms >= self.best.cost_ms)

    def _on_reached(self, node: Node) -> None:
        if node.is_won:
            way = tuple(dict.fromkeys(each.reading.system for each in node.path()))
            self._wins[way] = min(self._wins.get(way, node), node, key=lambda each: each.rank)
            self.best = self.wins()[0]
            self.archive.to_beat_ms = self.best.cost_ms
        elif node.clock_ms == 0 and node.move[0].verb in EDITS:
            # A deck that is half edited is no place to start from.
            return
        elif not self._is_spent(node):
            is_leading, is_new = self.archive.admit(node), node.parent is not None and node.parent.reading.goal
            if node.reading.goal is None and (is_leading or is_new):
                self._done.append(node)
        elif not node.is_over and node.reading.goal is None:
            self._done.append(node)

    def _unplug(self) -> None:
        """Jacks out of each position with the job done, and then of earlier ones, since work goes on meanwhile."""
        while self._done:
            node: Node | None = self._done.pop()
            while node and (self._is_spent(node) or ((out := self.tree.play(node, (JACK_OUT,))) and out.is_won)):
                node = node.parent if node.move == IDLE or node.tasks else None

    def _work_on(self, entry: Entry) -> None:
        node, random = entry.node, self._random
        entry.tries += 1
        if entry.tries == 1 and self._rejoin(node):
            return
        if entry.agenda is None:
            entry.agenda = self._agenda(node)
        if entry.agenda and random.random() < _AGENDA_SHARE:
            after = self._try(node, action := entry.agenda.pop())
            self._tried.setdefault(node.reading.cell, {})[action] = after is not None and self._is_new(node, after)
        elif (lot := random.random()) < _BOT_SHARE:
            self._let_play(node, guides.any_guide(random), random.choice((3, 8, 20)))
        elif lot < _BOT_SHARE + _EDIT_SHARE:
            self._edit(node, random.choice((1, 2, 3, 5, 8, 20, 20)))
        else:
            self._wander(node)

    def _agenda(self, node: Node) -> list[Action]:
        """What has worked in this cell comes first, and then the likely actions that have not been tried there."""
        tried, weights = self._tried.get(node.reading.cell, {}), dict(self._weights_at(node))
        if not node.tasks and (advised := self._ask(guides.plain_expert(), node)[0].at_pace(NORMAL_PACE)) != JACK_OUT:
            weights[advised] = max(weights.get(advised, 0), _ADVICE_WEIGHT)
        lots = {
            action: weight * (0.5 + self._random.random())
            for action, weight in weights.items()
            if weight >= _LEAST_WEIGHT and action not in tried
        }
        return [*sorted(lots, key=lots.__getitem__), *(action for action, has_worked in tried.items() if has_worked)]

    def _weights_at(self, node: Node) -> dict[Action, float]:
        if (key := (node.reading.cell, node.tasks, node.clock_ms == 0)) not in self._weights:
            self._weights[key] = weighted_actions(self.tree, node)
        return self._weights[key]

    def _pick(self, node: Node) -> Action:
        """By lot, at its best pace. An action whose dice are bad is often put back."""
        weights = self._weights_at(node)
        for action in self._random.choices(list(weights), list(weights.values()), k=_MOST_PICKS):
            paced, will_hit = moves.at_best_pace(self.tree, node, action)
            if will_hit or self._random.random() < _MISS_SHARE:
                break
        return paced

    def _is_new(self, before: Node, after: Node) -> bool:
        return after.reading.cell != before.reading.cell and self.archive.is_leading(after)

    def _try(self, node: Node, action: Action) -> Node | None:
        """Sees an action through, and any work that was under way. If that is progress, it tries it in a chain too."""
        if action == WAIT:
            return plans.settle(self.tree, node) if node.tasks else self._idle(node)
        if (after := moves.attempt(self.tree, node, action, self._random)) is None:
            return None
        after = plans.settle(self.tree, after) if node.tasks else after
        if self._is_new(node, after) and node.parent and node.move != IDLE and node.clock_ms:
            path = after.path()
            self._follow(node.parent, edits.joined(plans.plan_of(path[path.index(node.parent) :])), _BRIEF)
        return after

    def _idle(self, node: Node) -> Node:
        """Waits until something changes."""
        later = islice(moves.waits(self.tree, node), self._random.choice((2, 10, 60)))
        return next((each for each in later if each.reading.cell != node.reading.cell), node)

    def _wander(self, node: Node) -> None:
        """Tries a few actions in a row, and more for as long as they get on."""
        patience = self._random.choice((2, 2, 3))
        while patience and not self._is_spent(node) and (after := self._try(node, self._pick(node))):
            patience -= not (self._is_new(node, after) and after.reading.left < node.reading.left)
            node = after

    def _rejoin(self, node: Node) -> bool:
        """Goes on as the best line did from the same spot. Luck does not depend on the clock, so that often works."""
        path = (self.best or self.archive.furthest or node).path()
        alike = next((place for place, each in enumerate(path) if each.reading.spot == node.reading.spot), None)
        if alike is None or node in path:
            return False
        self._follow(node, plans.plan_of(path[alike:]), _BRIEF)
        return True

    def _follow(self, start: Node, plan: Sequence[Intent], grace: int) -> None:
        behind = 0
        for node in plans.follow(self.tree, start, plan):
            behind = 0 if self.archive.is_leading(node) else behind + 1
            if behind > grace or self._is_spent(node):
                return

    def _polish(self) -> None:
        wins = self.wins()
        if self._climber is None or wins[0].cost_ms < self._climber.cost_ms:
            self._climber = wins[0]
        if self._random.random() < _CLIMB_SHARE:
            self._climber = climbed(self.tree, self._climber, self._random, self._pick)
            return
        wins[0] = self._random.choice((wins[0], self._climber))
        win = self._random.choice(wins) if self._random.random() < _RUNNER_UP_SHARE else wins[0]
        if self._fittings and self._random.random() < _REFIT_SHARE:
            plan = edits.refitted(plans.plan_of(win.path()), self._random, self._fittings)
            self._follow(self.tree.root, plan, _ENDLESS)
        else:
            self._edit(win, win.moves)

    def _edit(self, node: Node, reach: int) -> None:
        """Changes one of the last `reach` moves that led to a node, and plays the rest again."""
        random = self._random
        plan = plans.plan_of(node.path(), keeps_waits=random.random() < 0.25)
        if not (plan := [intent for intent in plan if intent.move[0].verb != "fit"][-reach:]):
            return
        # Trouble is best headed off just before it starts.
        stirs = [intent.source.reading.stir_ms for intent in plan if intent.source] + [node.reading.stir_ms] * 2
        weights = [_CALM_MS + max(0, later - now) for now, later in zip(stirs, stirs[2:], strict=False)]
        plan = plan[random.choices(range(len(plan)), weights)[0] :]
        if source := plan[0].source:
            edited = edits.edited(plan, random, lambda: self._pick(source))
            self._follow(source, edited, random.choice((_BRIEF, _BRIEF, _ENDLESS)))
