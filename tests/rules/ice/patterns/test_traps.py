"""Where a pattern has a trap, the card with the highest odds springs it, and the board says so beforehand."""

from typing import NamedTuple

import pytest

from netrunner import content
from netrunner.netgen.plan import KeyPlan
from tests.rules.ice.patterns.staging import drawing, kept, tripwired
from tests.scenes import Table, guarded_net, leave_key, with_backup

PATTERNS = content.pattern_book().patterns


class Trap(NamedTuple):
    table: Table
    bait: str
    others: tuple[str, ...]
    """The other cards for the same obstacle."""
    is_shown: bool
    bite: str
    then: tuple[str, ...] = ()


def seated(net, key, **skills):
    """With the stock Ghost's lean: Corrode is a little worse than the rest."""
    return Table(net, "3d6", key, wits=10, looks=18, skills={"corrode": 13, "splice": 14, **skills})


def inside(net, key, **skills):
    leave_key(net)
    return seated(net, key, **skills).attempt("go step-1", "read password", "go lab", "unlock password", "go floor")


def threatens(table, action, step):
    threat = table.option(action).threat
    return threat is not None and step in threat.steps and not threat.on_miss


def has_wire(table, piece, when):
    return any(wire.when == when for wire in table.lab.piece(piece).wires)


def gate_of(table, area):
    return next(piece.name for piece in table.lab.ice if piece.guards == area)


def keyed(pattern, door, step, bite):
    def stage(key):
        net = kept(guarded_net(pattern))
        net.job.held = [
            KeyPlan("password", "lab", "login", role, "home") for role in dict.fromkeys(("front-door", door))
        ]
        table = seated(net, key).at_login()
        if door != "front-door":
            table.act(f"unlock {gate_of(table, 'floor')}", "go floor")
        gate = gate_of(table, "floor" if door == "front-door" else "vault")
        others = (f"run webster {gate}", f"run corrode {gate}")
        return Trap(table, f"unlock {gate}", others, threatens(table, f"unlock {gate}", step), bite)

    return stage


def shielded(make_net, file, bite):
    def stage(key):
        table = inside(make_net(), key)
        then = ("go vault", "download prize") if file == "prize" else (f"download {file}",)
        others = ("run corrode sever", "run splice sever")
        return Trap(table, "run shield", others, has_wire(table, "sever", "fail"), bite, then)

    return stage


def lifeline(key):
    table = inside(guarded_net("lifeline", alarm="floor"), key)
    is_shown = threatens(table, "run silence alarm", "shut-down")
    return Trap(table, "run silence alarm", ("run corrode safety-net",), is_shown, "shut-down")


def night_nurse(key):
    table = inside(guarded_net("night-nurse", alarm="floor"), key)
    return Trap(
        table, "run silence alarm", ("run corrode regenerate",), has_wire(table, "regenerate", "damage"), "alarm"
    )


def dead_mans_switch(key):
    net = guarded_net("dead-mans-switch", trace="login")
    net.links[0].hops, net.target.ice["trace"].skill = 20, 9
    table = seated(net, key).at_login()
    return Trap(
        table, "run corrode trace", ("run corrode watchdog",), has_wire(table, "watchdog", "no-answer"), "alarm"
    )


def strongbox(key):
    net = with_backup(guarded_net("strongbox"))
    net.target.ice["datalock"].integral = True
    table = inside(net, key, **{"skeleton-key-i": 12}).in_vault()
    is_shown = table.lab.piece("datalock").integral
    return Trap(table, "run corrode datalock", ("run skeleton-key-i datalock",), is_shown, "prize-erased")


TRAPS = {
    "doorbell": keyed("doorbell", "front-door", "page", "paged"),
    "flashbulb": keyed("flashbulb", "front-door", "confuse", "stunned"),
    "one-shot": keyed("one-shot", "vault-door", "flatline", "harmed"),
    "hall-of-mirrors": keyed("hall-of-mirrors", "vault-door", "alarm", "alarm"),
    "scorched-earth": shielded(lambda: tripwired("scorched-earth", sever="floor"), "prize", "prize-erased"),
    "lotus-eater": shielded(lambda: tripwired("lotus-eater", sever="floor"), "prize", "harmed"),
    "bouncer": shielded(lambda: drawing("bouncer", sever="floor"), "loot", "alarm"),
    "lifeline": lifeline,
    "night-nurse": night_nurse,
    "dead-mans-switch": dead_mans_switch,
    "strongbox": strongbox,
}


def odds(table, action):
    option = table.option(action)
    assert not option.blocked
    return option.odds if option.working else 1


def springs(trap):
    table, before = trap.table, len(trap.table.events)
    table.attempt(trap.bait, *trap.then).wait_until(table.now + 10_000)
    return trap.bite in table.kinds[before:]


def test_a_third_of_the_patterns_have_a_trap_and_each_has_its_scene():
    assert TRAPS.keys() == {name for name, row in PATTERNS.items() if row.trap}
    assert 3 * len(TRAPS) >= len(PATTERNS)


@pytest.mark.parametrize("name", TRAPS)
def test_the_card_with_the_highest_odds_springs_a_trap_that_shows(name):
    traps = [trap for trap in map(TRAPS[name], range(12)) if trap.is_shown and trap.table.offers(trap.bait)]
    assert len(traps) >= 3
    for trap in traps:
        assert all(odds(trap.table, trap.bait) > odds(trap.table, other) for other in trap.others)
    assert 3 * sum(map(springs, traps)) >= len(traps)
