"""Scenes with somebody in them. Here a keeper has skill 13 and a Phase of 400 ms, and you have 14 and 200."""

from netrunner.ai.run import Run
from netrunner.rules import queries
from netrunner.rules.net.components import Place
from netrunner.rules.opponents.components import Intent, Persona
from netrunner.rules.state import State
from tests.scenes import Table, add_file, add_keeper, add_rival, guarded_net


def kept(kind="sysop", *parts, tier=3, **rest):
    """A net whose keeper is paged as soon as its login is opened, and comes 8 s later."""
    net = guarded_net("doorbell", *parts)
    net.tier = tier
    return add_keeper(net, kind, **({"temper": "by-the-book"} if kind == "sysop" else {}) | rest)


def face_to_face(net, who="sysop", **table):
    """On the main floor, at the turn on which he has seen you."""
    seated = Table(net, **table).on_floor()
    while not (seen := opponent(seated, who)) or not seen.sees_you:
        seated.act("wait")
    return seated


def contested(*parts, own_job=False, **rival):
    """A rival is after your prize, or after `ledgers`, which lies beside it."""
    net = guarded_net(*parts)
    add_file(net.target, "ledgers", "vault", download_ms=4000, value=900)
    return add_rival(net, "ledgers" if own_job else None, **rival)


def opponent(table, name):
    return next((each for each in table.view.opponents if each.name == name), None)


def entity(table, name):
    return next(each for each, persona in table.run.world.each(Persona) if persona.name == name)


def truth(table, name, component):
    return table.run.world.find(entity(table, name), component)


def whereabouts(table, name):
    place = truth(table, name, Place)
    return (queries.name_of(table.run.world, place.system), place.area) if place else None


def deeds(table, name):
    """Each thing that he has turned to, in order."""
    return [deed.told.why for _, deed in table.run.world.each(Intent) if deed.who == entity(table, name)]


def wait_till(table, condition, most_ms=30_000):
    until_ms = table.now + most_ms
    while not condition():
        assert table.now < until_ms
        table.act("wait")
    return table


def rigged(table, name, component, **fields):
    """Changes something about a decker in the middle of a scene."""
    world = table.run.world.copy()
    world.update(entity(table, name), component, **fields)
    table.run = Run(State(world))
    return table
