"""An endless drill: a small net round one pattern, rolled from a seed, with the expert's win for its par."""

from itertools import pairwise
from typing import Any

import tomli_w

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.playing import play_out
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import new_run
from netrunner.core.luck import Stream, seed_key
from netrunner.netgen.defences import first_tier
from netrunner.netgen.options import RunOptions

_MOST_ROLLS = 40
_PAR_STEP_MS = 500
_TAKINGS = 1000
_STEP_KINDS = ("public-service", "academic")


def endless(pattern: str, seed: str) -> RunOptions:
    for attempt in range(_MOST_ROLLS):
        scenario = _roll(pattern, Stream(seed_key(seed), "drill", pattern, attempt))
        run = new_run(RunOptions.of_scenario(tomli_w.dumps(scenario)))
        played = play_out(run, expert.taking_over(Blackboard(keeps_its_gear=True)), with_events=False)
        if played.run.outcome and (time_ms := played.run.outcome.ranked_ms):
            row = content.pattern_book().patterns[pattern]
            scenario["drill"] = {
                "teaches": row.summary,
                "moral": " Or: ".join(row.answers),
                "about": [pattern],
                "par_ms": -(-time_ms // _PAR_STEP_MS) * _PAR_STEP_MS,
                "solution": list(played.actions),
            }
            return RunOptions.of_scenario(tomli_w.dumps(scenario))
    raise RuntimeError(f"no winnable drill for {pattern} in {_MOST_ROLLS} rolls")


def _roll(pattern: str, luck: Stream) -> dict[str, Any]:
    """The pattern, the usual Alarm and Trace, perhaps one more pattern, and perhaps the login's key off the way."""
    book, tier = content.pattern_book(), max(2, first_tier(pattern))
    others = [name for name, row in book.patterns.items() if first_tier(name) <= tier and row.needs != "device"]
    patterns = list(dict.fromkeys((pattern, luck.pick([pattern, luck.pick(others)]))))
    wires = [*book.core, luck.pick(book.tripwires)]
    rows = [book.patterns[name] for name in patterns]
    roles = ["front-door", "vault-door", *(role for row in rows for role in row.pieces)]
    roles += [role for wire in (*wires, *(wire for row in rows for wire in row.wires)) for role in wire.roles]
    skill = content.tiers()[tier].ice_skill
    names = ["home", *luck.shuffled(("library", "depot", "clinic", "college", "harbour"))[: luck.between(2, 4)]]
    systems: dict[str, Any] = {
        name: {"kind": luck.pick(_STEP_KINDS), "links": [before]} for before, name in pairwise(names)
    }
    systems["branch"] = {"kind": "office", "links": [luck.pick(names[1:])], "ice_age_months": 6}
    systems["branch"]["files"] = {"memo": {"text": "The new login is attached.", "keys": ["login"]}}
    systems["works"] = {
        "kind": "research",
        "security": luck.pick(("normal", "normal", "secure")),
        "links": [names[-1], *["branch"] * luck.below(2)],
        "trusts": ["branch"],
        "areas": ["login", "floor", "vault", "control"],
        "patterns": patterns,
        "ice": {
            role: {"area": luck.pick(book.roles[role].areas), "skill": skill + luck.between(-1, 1)}
            for role in dict.fromkeys(roles)
        },
        "wires": [{"on": wire.on, "when": wire.when, "launch": wire.launch} for wire in wires],
    }
    if any(wire.order == "erase-draw" for row in rows for wire in row.wires):
        systems["works"] |= {"draw": "cash", "files": {"takings": {"kind": "data", "value": _TAKINGS}}}
    return {
        "title": f"{book.patterns[pattern].label}, endless",
        "tier": tier,
        "kit": luck.pick(list(content.kits())),
        "luck": luck.below(10**9),
        "job": {"system": "works", "prize": luck.pick(content.names().prizes), "heading": ["login"]},
        "systems": systems,
        "keys": {"login": {"system": "works"}},
        "opponents": {"porter": {"kind": "sysop-in-a-box"}},
    }
