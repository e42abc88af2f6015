"""Fills the bands: each system's danger is dealt first, then its draw, and then a kind that suits both."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from attrs import evolve, frozen

from netrunner import content
from netrunner.content.nets import Holding
from netrunner.netgen.plan import MisfitError, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.netgen.topology import Layout
from netrunner.protocol.view import DrawKind

MOST_DEALS = 30
WORTH_SPREAD = 3
FEWEST_MODS = 2
_REPEATABLE = ("mod", "program", "data")


@frozen
class Offer:
    """What a system's draw is to be."""

    draw: DrawKind
    holding: str = ""
    """Empty for any that suits the system."""
    program: str | None = None
    answers_threat: bool = False
    lane: int | None = None


def offer_of(holding: str) -> Offer:
    draw = content.holdings()[holding].draw
    assert draw is not None
    return Offer(draw, holding)


def fill_bands(rng: LoggedRng, net: NetPlan, layout: Layout, address: str) -> dict[str, Offer]:
    """Adds the systems between home and the target, whose owner has that address. Returns each one's offer."""
    dealer = _Dealer(net, layout, address, _plan_offers(rng.step("draws"), net, layout))
    for band in range(1, layout.last + 1):
        dealer.fill(rng.step("band", band), band)
    net.systems[net.job.system] = net.systems.pop(net.job.system)
    return dealer.offers


def _plan_offers(rng: LoggedRng, net: NetPlan, layout: Layout) -> dict[int, list[Offer]]:
    """The draws that the net must have, by band. No band has two of a kind, so that every fork is a choice."""
    planned: dict[int, list[Offer]] = {band: [] for band in range(1, layout.last + 1)}

    def place(*offers: Offer, bands: range = range(1, layout.last + 1)) -> None:
        free = [band for band in bands if len(planned[band]) + len(offers) <= layout.widths[band - 1]]
        if not (free := [band for band in free if all(a.draw != b.draw for a in planned[band] for b in offers)]):
            raise MisfitError
        planned[rng.pick(f"band of the {offers[0].holding or offers[0].draw}", free)] += offers

    if layout.shortcut and rng.at_most("the unlisted line's address is kept", content.system_tables().lines.address_on):
        band, lane = layout.shortcut[0]
        planned[band].append(Offer("shortcut", lane=lane))
    answers = _answers(rng, net)
    # In one band, the two answers are on different ways.
    for together in [answers] if answers[0].draw != answers[1].draw else [answers[:1], answers[1:]]:
        place(*together)
    for holding in _vital_keys(net):
        place(offer_of(holding), bands=range(1, layout.last))
    if all(each.holding != "login-key" for each in answers):
        place(offer_of("login-key"))
    tier = content.tiers()[net.tier]
    mods = ["mod"] * tier.mods
    for holding in mods[:FEWEST_MODS]:
        place(offer_of(holding))
    # A small net with an errand or two may have no room for more.
    with suppress(MisfitError):
        for holding in (*tier.sure_draws, *mods[FEWEST_MODS:]):
            place(offer_of(holding))
    return planned


def _answers(rng: LoggedRng, net: NetPlan) -> list[Offer]:
    """Two draws that answer the threat, of different kinds if there are any."""
    row = content.pattern_book().threats[net.job.threat or ""]
    copies = [evolve(offer_of("program"), program=name) for name in row.programs]
    first, *others = rng.stream.shuffled([*map(offer_of, row.holdings), *copies])
    second = next((each for each in others if each.draw != first.draw), others[0])
    return [evolve(each, answers_threat=True) for each in (first, second)]


def _vital_keys(net: NetPlan) -> Iterator[str]:
    if net.target.protocol:
        yield "driver"
    if net.prize and net.prize.pad:
        yield "cipher-key"


def is_of_use(net: NetPlan, holding: Holding) -> bool:
    """Whether the tier has it, and the net has what it opens or acts on."""
    target, locks = net.target, content.rules().locks
    uses = {
        "admin": target.security == "secure",
        "datakey": "datalock" in target.ice,
        "cipher": bool(net.prize and net.prize.cipher),
        "driver": bool(target.protocol),
        "profile": "watchdog" in target.ice or any(locks[piece.lock].counterfeit for piece in target.ice.values()),
    }
    return (
        holding.tier <= net.tier and uses.get(holding.key or "", True) and not (holding.uncharted and net.job.charted)
    )


class _Dealer:
    def __init__(self, net: NetPlan, layout: Layout, address: str, planned: dict[int, list[Offer]]) -> None:
        self.net, self.layout, self.address, self.planned = net, layout, address, planned
        self.tier, self.tables = content.tiers()[net.tier], content.system_tables()
        self.offers, self.loose = dict[str, Offer](), {kind for row in self.tables.loose for kind in row.picks}
        reserved = [each.holding for offers in planned.values() for each in offers if each.holding not in _REPEATABLE]
        self.spare = [name for name, row in content.holdings().items() if is_of_use(net, row) and name not in reserved]

    def fill(self, rng: LoggedRng, band: int) -> None:
        logged = len(rng.rolls)
        for _ in range(MOST_DEALS):
            del rng.rolls[logged:]
            if dealt := self._deal(rng, band):
                for system, offer in dealt:
                    self.net.systems[system.name], self.offers[system.name] = system, offer
                    if offer.holding in self.spare and offer.holding not in _REPEATABLE:
                        self.spare.remove(offer.holding)
                return
        raise MisfitError

    def _deal(self, rng: LoggedRng, band: int) -> list[tuple[SystemPlan, Offer]]:
        """Empty if some lane has no kind of system that suits it."""
        width, (always, *others) = self.layout.widths[band - 1], self.tier.dangers[band - 1]
        dangers = rng.stream.shuffled([always, *rng.stream.shuffled(others)[: width - 1]])
        rng.record("dangers", "dealt", ", ".join(map(str, dangers)))
        offers, parts = self._offers(rng, band, dangers), self._parts(rng, band, width)
        dealt = list[tuple[SystemPlan, Offer]]()
        for lane, (danger, offer) in enumerate(zip(dangers, offers, strict=True)):
            kinds = parts.get(lane) or self._usual_kinds(band, lane, offer)
            # No kind comes twice in a band.
            taken = {each.kind for each, _ in dealt}
            kinds = [kind for kind in kinds if kind not in taken]
            holdings = {kind: self._holdings(kind, band, offer) for kind in kinds if self._suits(kind, band, danger)}
            if not (choices := list(dict.fromkeys(name for names in holdings.values() for name in names))):
                return []
            holding = rng.pick(f"its {offer.draw}", choices)
            kinds = [kind for kind in holdings if holding in holdings[kind]]
            is_rolled = band < self.layout.last and lane not in parts
            kind = self._roll_kind(rng, kinds) if is_rolled else rng.pick("kind", kinds)
            system = self._system(rng, kind, band, lane, danger)
            system.draw, system.answers_threat = offer.draw, offer.answers_threat
            dealt.append((system, evolve(offer, holding=holding)))
        return dealt

    def _roll_kind(self, rng: LoggedRng, kinds: list[str]) -> str:
        landmarks = [kind for kind in kinds if kind in self.tables.landmarks]
        if landmarks and rng.at_most("a landmark", self.tables.landmark_on):
            return rng.pick("kind", landmarks)
        return rng.table_among("kind", self.tables.loose, kinds)

    def _offers(self, rng: LoggedRng, band: int, dangers: list[int]) -> list[Offer]:
        """One for each lane. The better usually goes to the greater danger."""
        offers = list(self.planned[band])
        for draw in rng.stream.shuffled(self.tier.draws):
            if len(offers) < len(dangers) and all(each.draw != draw for each in offers):
                offers.append(Offer(draw))
        if len(offers) < len(dangers):
            raise MisfitError
        by_lane = {each.lane: each for each in offers if each.lane is not None}
        lanes = sorted((lane for lane in range(len(dangers)) if lane not in by_lane), key=dangers.__getitem__)
        loose = [each for each in rng.stream.shuffled(offers) if each.lane is None]
        loose.sort(key=lambda each: self.tables.worth[each.draw] + rng.stream.below(WORTH_SPREAD))
        by_lane |= zip(lanes, loose, strict=True)
        return [by_lane[lane] for lane in range(len(dangers))]

    def _parts(self, rng: LoggedRng, band: int, width: int) -> dict[int, list[str]]:
        """The lanes whose kind is settled: a second uplink, the owner's office, and the job's contact."""
        parts, last = dict[int, list[str]](), self.layout.last
        uplinks = [each.kind for each in self.net.systems.values() if "uplink" in each.row.services]
        if band == last and uplinks and self.layout.shortcut:
            parts[self.layout.shortcut[1][1]] = uplinks
        if kinds := {last: self.tables.members[:1], last - 1: content.jobs()[self.net.job.kind].contacts}.get(band):
            parts[rng.stream.pick([lane for lane in range(width) if lane not in parts])] = list(kinds)
        return parts

    def _usual_kinds(self, band: int, lane: int, offer: Offer) -> list[str]:
        is_on_an_edge = lane in (0, self.layout.widths[band - 1] - 1)
        # Lines that skip a band must run round the edge of the map.
        barred = ["uplink"] * (offer.lane is None) + ["outdial"] * (not is_on_an_edge)
        return list(_kinds(self.net.tier, is_owned=band == self.layout.last, barred=frozenset(barred)))

    def _suits(self, kind: str, band: int, danger: int) -> bool:
        if self.tables.dangers[danger].security not in self.tables.kinds[kind].security:
            return False
        if band == self.layout.last:
            return kind != self.net.target.kind
        return kind in self.loose and any(name not in self.net.systems for name, _ in _names(kind))

    def _holdings(self, kind: str, band: int, offer: Offer) -> list[str]:
        names = self.tables.kinds[kind].draws
        if offer.holding:
            return [offer.holding] if offer.holding in names else []
        rows = {name: content.holdings()[name] for name in names if name in self.spare}
        return [
            name
            for name, row in rows.items()
            if row.draw == offer.draw and (row.about == "line") == (offer.lane is not None)
            if row.about != "member" or band < self.layout.last
        ]

    def _free_names(self, kind: str) -> list[tuple[str, str]]:
        return [pair for pair in _names(kind) if pair[0] not in self.net.systems]

    def _system(self, rng: LoggedRng, kind: str, band: int, lane: int, danger: int) -> SystemPlan:
        security, city = self.tables.dangers[danger].security, self.layout.cities[band]
        if band == self.layout.last:
            system = member(self.address, self.net.target.owner, kind, city)
        else:
            name, label = rng.stream.pick(self._free_names(kind))
            system = SystemPlan(name, label, kind, security, label, city)
            system.resident = None if system.row.names else name.title()
        system.security, system.band, system.lane, system.danger = security, band, lane, danger
        return system


@cache
def _names(kind: str) -> tuple[tuple[str, str], ...]:
    homes = tuple((name.lower(), f"{name}'s Home") for name in content.names().staff)
    return content.system_tables().kinds[kind].names or homes


@cache
def _kinds(tier: int, *, is_owned: bool, barred: frozenset[str]) -> tuple[str, ...]:
    """The kinds that a tier has, without those that offer a barred service."""
    tables = content.system_tables()
    rows = ((kind, tables.kinds[kind]) for kind in (tables.members[1:] if is_owned else tables.kinds))
    return tuple(kind for kind, row in rows if row.tier <= tier and barred.isdisjoint(row.services))


def member(address: str, owner: str, kind: str, city: str) -> SystemPlan:
    """One of an owner's systems."""
    row = content.system_tables().kinds[kind]
    assert row.member is not None
    return SystemPlan(f"{address}-{row.member[0]}", f"{owner} {row.member[1]}", kind, row.security[0], owner, city)
