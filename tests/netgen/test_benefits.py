"""Each of the 22 kinds of system gives what its row promises, played on a system that a seed really made."""

import pytest

from netrunner import content
from netrunner.netgen.pathfinding import Pathfinder
from tests.netgen.visiting import holding_of, visits

BENEFITS = {}


def benefit(kind, suits=lambda _net, _system: True):
    def register(collect):
        BENEFITS[kind] = collect, suits
        return collect

    return register


@pytest.mark.parametrize("kind", [kind for kind in content.system_tables().kinds if kind != "home"])
def test_a_kind_of_system_gives_its_benefit(kind, all_nets):
    collect, suits = BENEFITS[kind]
    collect(next(visits(all_nets, kind, suits)))


def of_kind(net, kind):
    return [system.name for system in net.systems.values() if system.kind == kind and not system.protocol]


def carries_home(visit, holding):
    before, goods = visit.view.loot, visit.use("lift", holding)
    visit.travel("home")
    visit.act("deliver home")
    assert visit.view.loot - before == goods.value > 0


def downloads(visit, holding):
    before, data = visit.view.loot, visit.use("download", holding)
    assert visit.view.loot - before == data.value > 0


def reads_a_key(visit, holding):
    (key,) = visit.file(holding).keys
    assert not visit.holds(key)
    visit.use("read", holding)
    assert visit.holds(key)
    return key


def reads_the_way(visit, holding):
    (address,) = visit.file(holding).addresses
    assert not visit.knows(address)
    visit.use("read", holding)
    assert visit.knows(address)


def tells_of_a_far_place(holding):
    def suits(net, system):
        paths, sight = Pathfinder(net), content.gear().decks[content.tiers()[net.tier].deck].complexity
        ways = [paths.links(paths.cheapest(system.name, name)) for name in holding_of(system, holding).addresses]
        return system.city == net.systems["home"].city and any(sum(link.hops for link in way) > sight for way in ways)

    return suits


@benefit("data-haven")
def parks_loot_and_holds_other_peoples_encrypted(visit):
    stash = visit.use("download", "parked")
    assert visit.view.loot == 0
    visit.finish(f"run decrypt {stash.name}")
    visit.act(f"park {visit.view.at}")
    assert visit.view.parked == stash.value > 0


@benefit("pirate-board")
def has_rumours_and_exploits_and_shows_its_programs_only_to_an_admin(visit):
    assert reads_a_key(visit, "rumour").system == visit.net.job.system
    visit.use("download", "exploit")
    assert visit.view.exploits == (2,)
    assert not visit.offers(f"download {visit.file('warez').name}")
    visit.become("admin")
    copy = visit.use("download", "warez").program
    assert (copy.program, copy.skill) in [(slot.program, slot.skill) for slot in visit.view.deck.programs]


@benefit("onion-router")
def gives_the_best_cover_at_a_cost_in_lag_and_keeps_no_log(visit):
    here, lag = visit.view.here, visit.view.deck.lag_percent
    assert (here.cover, here.log) == (6, None)
    visit.travel(visit.view.line[-2])
    assert lag - visit.view.deck.lag_percent >= 25


@benefit("bank")
def has_money_under_a_datalock_a_printed_log_and_a_hidden_line(visit):
    assert visit.view.here.log.printed
    assert "line-found" in visit.act(f"search {visit.view.at}")
    visit.become("admin")
    assert visit.file("money").name in [piece.guards for piece in visit.view.here.ice]
    visit.act("disable all")
    carries_home(visit, "money")


@benefit("administrative", tells_of_a_far_place("registry"))
def has_the_address_of_the_targets_owner(visit):
    reads_the_way(visit, "registry")


@benefit("legislative")
def has_donors_and_their_accounts(visit):
    downloads(visit, "donors")
    carries_home(visit, "donations")


@benefit("judicial")
def has_your_case_file(visit):
    before = visit.view.raid_ms
    visit.use("wipe", "case-file")
    assert visit.view.raid_ms == before + 6000


@benefit("military")
def has_logistics(visit):
    downloads(visit, "logistics")


@benefit("academic", lambda net, _system: of_kind(net, "data-haven"))
def has_many_lines_and_a_big_machine_to_decrypt_on(visit):
    assert visit.view.here.lines == 16
    visit.travel(of_kind(visit.net, "data-haven")[0])
    decrypt = f"run decrypt {visit.use('download', 'parked').name}"
    elsewhere_ms = visit.option(decrypt).time_ms
    visit.travel(visit.plan.name)
    assert 8 * visit.option(decrypt).time_ms <= elsewhere_ms
    visit.finish(decrypt)
    assert visit.view.loot


@benefit("public-service", lambda net, system: tells_of_a_far_place("directory")(net, system) and system.files[1:])
def routes_for_free_and_has_listings_and_clues(visit):
    assert (visit.view.here.access, visit.rolls("hack")) == ("guest", [])
    reads_the_way(visit, "directory")
    clue = visit.plan.files[1]
    visit.act(f"read {clue.name}")
    assert (clue.clues[0].system, clue.clues[0].kept_at) in [(key.system, key.kept_at) for key in visit.view.keys]


def choosy_members(net, office):
    return [each.name for each in net.systems.values() if each.trusted_only and office.name in each.trusts]


@benefit("office", lambda net, system: system.devices and choosy_members(net, system))
def has_profiles_and_devices_and_is_trusted(visit):
    assert reads_a_key(visit, "office-profile").kind == "profile"
    assert "switched" in visit.act(f"switch {visit.plan.devices[0].name}")
    assert "connected" in visit.act(f"go {choosy_members(visit.net, visit.plan)[0]}")


@benefit("personnel")
def has_keys_and_profiles(visit):
    assert reads_a_key(visit, "staff-profile").kind == "profile"
    assert reads_a_key(visit, "staff-key").opens == "front-door"


@benefit("financial")
def has_commodities(visit):
    carries_home(visit, "commodity")


@benefit("research")
def has_prototypes_and_prerelease_programs(visit):
    downloads(visit, "prototype")
    copy = visit.use("download", "prerelease").program
    assert copy.age_months < 0
    assert visit.offers(f"load {copy.program}")


@benefit("small-business")
def has_small_money(visit):
    downloads(visit, "vouchers")
    carries_home(visit, "till")


@benefit("personal", lambda _net, system: holding_of(system, "work-folder") and holding_of(system, "sysop-folder"))
def may_be_an_employees_or_the_sysops(visit):
    assert reads_a_key(visit, "work-folder").system == visit.net.job.office
    visit.finish(f"sift {visit.view.at}")
    visit.use("recover", "sysop-folder")
    key = reads_a_key(visit, "sysop-folder")
    assert (key.kind, key.system) == ("admin", visit.net.job.system)


@benefit("outdial", lambda net, system: system.city == net.systems["home"].city)
def calls_an_address_that_you_know(visit):
    far = next(option.action.target for option in visit.run.options if option.about == "address")
    assert not visit.knows(far)
    visit.act(f"dial {far}")
    assert visit.offers(f"go {far}")


@benefit("telco")
def looks_up_taps_forwards_and_busies_out(visit):
    office, target = visit.net.job.office, visit.net.job.system
    visit.become("admin")
    visit.act(f"lookup {visit.view.at}", f"tap {office}", f"busy {target}", f"forward {office}")
    assert (visit.view.system(office).footholds, visit.view.system(target).footholds) == (("tap",), ("busied",))
    assert "connected" in visit.act(f"go {office}")


@benefit("virtual-game")
def has_off_duty_staff_to_follow(visit):
    player = visit.plan.devices[0].name
    visit.act(f"crack {player}", f"switch {player}")
    assert visit.view.system(visit.net.job.office).access == "user"


@benefit("uplink")
def is_one_hop_from_any_other(visit):
    far = next(name for name in of_kind(visit.net, "uplink") if visit.net.systems[name].city != visit.plan.city)
    assert visit.option(f"go {far}").time_ms == visit.view.deck.phase_ms
    assert "connected" in visit.act(f"go {far}")


@benefit("gateway", lambda _net, system: system.owner == system.label)
def is_the_door_to_another_net(visit):
    (behind,) = (each.name for each in visit.net.systems.values() if each.owner == visit.plan.owner != each.label)
    assert [name for name, _ in visit.net.lines_of(behind)] == [visit.view.at]
    assert "connected" in visit.act(f"go {behind}")


@benefit("padlock")
def is_nothing_but_ice_before_a_cluster(visit):
    visit.become("admin")
    visit.finish(f"sift {visit.view.at}")
    assert (visit.view.here.files, visit.view.here.devices) == ((), ())
    assert "connected" in visit.act(f"go {visit.net.job.office}")
