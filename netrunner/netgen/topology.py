"""Lays out a net as a map of forks: bands of systems between home and the target, and links that never cross."""

from collections.abc import Iterator
from itertools import pairwise

from attrs import frozen

from netrunner import content
from netrunner.content.nets import Tier
from netrunner.netgen.plan import HOME, LineKind, LinkPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng

NARROWEST, WIDEST = 2, 4
LOCAL_MILES = 10
MOST_DRIFT = 0.6
"""How far apart the ends of a link may lie, as a share of the map's height."""


@frozen
class Layout:
    widths: tuple[int, ...]
    """Of each band between home and the target."""
    cities: tuple[str, ...]
    """Of each band, with home's and the target's."""
    shortcut: tuple[tuple[int, int], tuple[int, int]] | None
    """The band and lane at each end of the camouflaged line, which runs along one edge to the last band."""

    @property
    def last(self) -> int:
        return len(self.widths)


def roll_layout(rng: LoggedRng, tier: Tier, systems: int) -> Layout:
    last = len(tier.dangers)
    widths = [NARROWEST] * last
    for _ in range(systems - 2 - sum(widths)):
        # The first fork comes before anything is known, so it is the last to widen.
        roomy = [band for band, width in enumerate(widths) if width < WIDEST - (band == 0)]
        widths[rng.stream.pick(roomy or [0])] += 1
    rng.record("bands", "dealt", ", ".join(map(str, widths)))
    names = rng.stream.shuffled(content.names().cities)[: rng.between("cities", *tier.cities)]
    between = [names[min(band, len(names) - 2)] for band in range(1, last - 1)]
    shortcut = None
    if tier.odd_lines:
        is_on_top = rng.pick("edge of the unlisted line", ("top", "bottom")) == "top"
        near, far = ((band, 0 if is_on_top else widths[band - 1] - 1) for band in (last - 2, last))
        shortcut = near, far
    return Layout(tuple(widths), (names[0], names[0], *between, names[-1], names[-1]), shortcut)


def bands_of(net: NetPlan) -> list[list[SystemPlan]]:
    """From home's to the target's, each from the top of the map."""
    bands: list[list[SystemPlan]] = [[] for _ in range(1 + (net.target.band or 0))]
    for system in net.systems.values():
        bands[system.band or 0].append(system)
    return bands


def link_up(rng: LoggedRng, net: NetPlan, layout: Layout) -> None:
    bands = bands_of(net)
    for these, those in pairwise(bands):
        miles = LOCAL_MILES if these[0].city == those[0].city else 50 * rng.between("fifties of miles", 3, 10)
        for system in those:
            system.mile = these[0].mile + miles * (miles > LOCAL_MILES)
        for here, there in _staircase(rng, len(these), len(those)):
            is_long = miles > LOCAL_MILES and rng.at_most("a long line", content.system_tables().lines.long_on)
            join(net, these[here].name, those[there].name, miles + content.rules().miles_per_hop * is_long)
    for _, link in net.lines_of(net.job.system):
        link.carrier = "dedicated"
    if content.tiers()[net.tier].odd_lines:
        _add_oddities(rng, net)
        for band in bands[1:-1]:
            _link_sideways(rng, net, band)
    if layout.shortcut:
        near, far = (bands[band][lane] for band, lane in layout.shortcut)
        link = join(net, near.name, far.name, far.mile - near.mile, "camouflaged")
        far.trusts += [near.name] * far.trusted_only
        if "uplink" in near.row.services:
            link.carrier, link.hops = "uplink", 1


def join(net: NetPlan, source: str, to: str, miles: int = LOCAL_MILES, kind: LineKind = "open") -> LinkPlan:
    net.links.append(LinkPlan(source, to, miles, -(-miles // content.rules().miles_per_hop), kind))
    return net.links[-1]


def _staircase(rng: LoggedRng, these: int, those: int) -> Iterator[tuple[int, int]]:
    """Pairs of lanes, from the top to the bottom. Neither lane ever goes back up, so no two links cross."""
    here = there = 0
    yield here, there
    while (here, there) != (these - 1, those - 1):
        steps = [(a, b) for a, b in ((here + 1, there), (here, there + 1)) if a < these and b < those]
        level = [(a, b) for a, b in steps if abs((2 * a + 1) / these - (2 * b + 1) / those) / 2 < MOST_DRIFT]
        here, there = rng.stream.pick(level or steps)
        yield here, there


def _link_sideways(rng: LoggedRng, net: NetPlan, band: list[SystemPlan]) -> None:
    hidden, sideways_on = list[str](), content.system_tables().lines.sideways_on
    for pair in pairwise(band):
        if hiders := [each for each in pair if each.row.hides_line and each.name not in hidden]:
            hidden.append(hiders[0].name)
            join(net, hiders[0].name, next(each.name for each in pair if each is not hiders[0]), kind="camouflaged")
        elif not any(each.trusted_only for each in pair) and rng.at_most("a line within the band", sideways_on):
            join(net, pair[0].name, pair[1].name)


def _add_oddities(rng: LoggedRng, net: NetPlan) -> None:
    """Each is on one branch of a fork, so that there is a way round it."""
    chances, sources = content.system_tables().lines, [link.source for link in net.links]
    branches = rng.stream.shuffled(
        [link for link in net.links if link.source != HOME and sources.count(link.source) > 1]
    )
    if branches and rng.at_most("an old switch", chances.old_switch_on):
        branches.pop().delay = chances.old_switch_phases
    guarded = [link for link in branches if net.systems[link.source].danger in (1, 2)]
    if guarded and rng.at_most("a passworded line", chances.passworded_on):
        guarded[0].kind = "passworded"
    elif rng.at_most("trusted callers only", chances.trusted_only_on):
        for link in (each for each in branches if net.systems[each.to].danger):
            if peers := [each.source for each in net.links if each.to == link.to and each is not link]:
                net.systems[link.to].trusts, net.systems[link.to].trusted_only = peers, True
                return
