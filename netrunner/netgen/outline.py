"""Steps 1 and 2: the job, the size of its net, and the cities."""

from attrs import frozen

from netrunner import content
from netrunner.content.nets import Tier
from netrunner.netgen.roller import Roller


@frozen
class Cluster:
    address: str
    owner: str
    members: int


@frozen
class Shape:
    kind: str
    twist: str | None
    prize: str
    cities: int
    loose: int
    clusters: tuple[Cluster, ...]
    """The target's owner comes first."""


@frozen
class Sites:
    cities: tuple[str, ...]
    """Along the trunk, starting from home."""
    miles: tuple[int, ...]
    """From each city to the next."""
    target_city: str

    def mile_of(self, city: str) -> int:
        return sum(self.miles[: self.cities.index(city)])


def roll_kind(roller: Roller, tier: int) -> str:
    return roller.pick(
        "kind", [name for name, row in content.jobs().items() if row.tier <= tier for _ in range(row.weight)]
    )


def roll_twist(roller: Roller, number: int, kind: str) -> str | None:
    book, tier = content.job_book(), content.tiers()[number]
    for name, row in book.twists.items():
        if (
            row.rival
            and row.tier <= number
            and book.kinds[kind].prize == "data"
            and roller.at_most(name, book.rival_on)
        ):
            return name
    twist = roller.table("twist", book.twist_table) if roller.at_most("a twist", tier.twist_on) else None
    # Only a file can turn out to be somewhere else.
    return None if twist and book.twists[twist].misleads and not book.kinds[kind].prize else twist


def roll_job(roller: Roller, tier: Tier, kind: str, twist: str | None, owner: str | None = None) -> Shape:
    names = content.names()
    prize = roller.pick("prize", names.prizes)
    owners = sorted(roller.stream.shuffled(names.owners), key=lambda each: each[1] != owner)
    owners = owners[: 1 + roller.between("other owners", *tier.other_owners)]
    roller.record("owner", f"1d{len(names.owners)}", owners[0][1])
    clusters = [Cluster(*owners[0], roller.between("its members", *tier.members))]
    most = max(1, tier.members[0] - 1)
    clusters += [Cluster(*owner, roller.between(f"members of {owner[1]}", 1, most)) for owner in owners[1:]]
    # Home comes on top of the tier's least, and within its most.
    total = roller.between("systems", tier.systems[0] + 1, tier.systems[1])
    home_and_target = 2
    loose = total - home_and_target - sum(1 + cluster.members for cluster in clusters)
    return Shape(kind, twist, prize, roller.between("cities", *tier.cities), loose, tuple(clusters))


def roll_sites(roller: Roller, shape: Shape) -> Sites:
    cities = tuple(roller.stream.shuffled(content.names().cities)[: shape.cities])
    miles = tuple(100 * roller.between(f"hundreds of miles to {city}", 3, 13) for city in cities[1:])
    return Sites(cities, miles, roller.pick("target's city", cities[1:][-2:]))
