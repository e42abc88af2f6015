"""Changing a net's plan to suit a life: where the decker calls from, and who else turns up."""

from attrs import evolve

from netrunner import content
from netrunner.career.cast import Cast
from netrunner.content.career import Act, book
from netrunner.netgen import place_opponents
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import HOME, LinkPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.career import Life
from netrunner.protocol.view import FLOOR, LOGIN

TERMINAL = "terminal"
_RIVALS_FROM_TIER = 3


def step_name(name: str) -> str:
    return f"my-{name}"


def recast(key: int, net: NetPlan, life: Life, cast: Cast) -> None:
    """Rivals and the AI are those of the story. A grudge brings its rival, and heat the police."""
    rng, is_off_net = LoggedRng(key, ("career",)), life.posting is not None and life.posting.off_net
    if (
        life.grudges
        and net.tier >= _RIVALS_FROM_TIER
        and not is_off_net
        and not any(each.beside for each in net.opponents)
    ):
        place_opponents.add_rival(rng, Pathfinder(net), *place_opponents.richer_file(net))
    if life.heat >= book().heat.police_at and not any(
        (each.kind, each.system) == (place_opponents.POLICE, net.job.system) for each in net.opponents
    ):
        place_opponents.add(rng, net, place_opponents.POLICE, net.target)
    names = {
        place_opponents.RIVAL: rng.stream.pick(life.grudges or cast.rivals),
        content.jobs()[book().finale].ai: cast.ai,
    }
    net.opponents = [evolve(each, name=names.get(each.kind, each.name)) for each in net.opponents]


def brace(net: NetPlan, act: Act) -> None:
    net.target.ice_skill += act.ice_edge
    for piece in net.target.ice.values():
        piece.skill += act.ice_edge
    skill = content.tiers()[net.tier].keeper_skill + act.keeper_edge
    net.opponents = [
        evolve(each, skill=skill) if each.system == net.job.system and not each.beside else each
        for each in net.opponents
    ]


def lay_route(net: NetPlan, route: tuple[str, ...]) -> list[str]:
    """The Steps, from home on. The last has all of home's lines."""
    names, home = [step_name(name) for name in route], net.systems[HOME]
    if not names:
        return []
    _move_lines(net, names[-1])
    for name, own, before in zip(names, route, (HOME, *names), strict=False):
        step = book().legwork.steps[own]
        security = content.system_tables().kinds[step.kind].security[0]
        areas = (FLOOR,) if security == "public" else (LOGIN, FLOOR)
        net.systems[name] = SystemPlan(name, step.label, step.kind, security, step.label, home.city, areas=areas)
        net.links.append(LinkPlan(before, name, 0, 1))
    return names


def go_on_site(net: NetPlan, *, is_off_net: bool) -> list[str]:
    """Home is a van outside, with one wire to a terminal."""
    target, office = net.target, net.systems[net.job.office]
    _cut(net, [link for link in net.links if HOME in (link.source, link.to)])
    if is_off_net:
        inside = [name for name, each in net.systems.items() if each.owner == target.owner]
        _cut(net, [link for link in net.links if (link.source in inside) != (link.to in inside)])
    net.systems[HOME].city = target.city
    label = f"{target.owner} Terminal"
    net.systems[TERMINAL] = SystemPlan(
        TERMINAL, label, "public-service", "public", label, target.city, mile=target.mile
    )
    net.links += [LinkPlan(TERMINAL, other, 0, 1) for other in (HOME, target.name, office.name)]
    target.trusts.append(TERMINAL)
    office.trusts.append(TERMINAL)
    target.protocol = None
    return [TERMINAL]


def _move_lines(net: NetPlan, name: str) -> None:
    def moved(other: str) -> str:
        return name if other == HOME else other

    for link in net.links:
        link.source, link.to = moved(link.source), moved(link.to)
    for system in net.systems.values():
        system.trusts = [moved(each) for each in system.trusts]


def _cut(net: NetPlan, links: list[LinkPlan]) -> None:
    """With the ice that guards or hides them, and the addresses that lead to them."""
    ends = [frozenset((link.source, link.to)) for link in links]
    net.links = [link for link in net.links if link not in links]
    for system in net.systems.values():
        for piece in system.ice.values():
            if piece.line_to and frozenset((system.name, piece.line_to)) in ends:
                piece.line_to = piece.guards = None
        lists = [net.job.heading, *(keys for file in system.files for keys in (file.keys, file.clues))]
        for keys in lists:
            keys[:] = [key for key in keys if frozenset((key.system, key.opens)) not in ends]
