"""Each of the 22 kinds of system gives what its row promises, played on a system that a seed really made."""

import pytest

from netrunner import content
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


def holds(*holdings):
    return lambda _net, system: all(holding_of(system, each) for each in holdings)


@benefit("data-haven")
def parks_loot_and_holds_other_peoples_encrypted(visit):
    stash = visit.use("download", "parked")
    assert visit.view.loot == 0
    visit.finish(f"run decrypt {stash.name}")
    visit.act(f"park {visit.view.at}")
    assert visit.view.parked == stash.value > 0


@benefit("pirate-board", holds("rumour", "warez"))
def has_rumours_and_shows_its_programs_only_to_an_admin(visit):
    assert reads_a_key(visit, "rumour").system == visit.net.job.system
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


@benefit("administrative", holds("registry"))
def has_the_address_of_an_unlisted_line(visit):
    assert not visit.offers(f"go {visit.file('registry').keys[0].system}")
    assert "connected" in visit.act(f"go {reads_a_key(visit, 'registry').system}")


@benefit("legislative", holds("donations"))
def has_donors_accounts(visit):
    carries_home(visit, "donations")


@benefit("judicial")
def has_your_case_file(visit):
    before = visit.view.raid_ms
    visit.use("wipe", "case-file")
    assert visit.view.raid_ms == before + 6000


@benefit("military", holds("logistics"))
def has_logistics(visit):
    downloads(visit, "logistics")


@benefit("academic", lambda net, _system: of_kind(net, "data-haven") and net.job.charted)
def has_many_lines_and_a_big_machine_to_decrypt_on(visit):
    assert visit.view.here.lines == 16
    visit.travel(of_kind(visit.net, "data-haven")[0])
    decrypt = f"run decrypt {visit.use('download', 'parked').name}"
    elsewhere_ms = visit.option(decrypt).time_ms
    visit.travel(visit.plan.name)
    assert 8 * visit.option(decrypt).time_ms <= elsewhere_ms
    visit.finish(decrypt)
    assert visit.view.loot


@benefit("public-service", lambda net, system: holding_of(system, "directory") and system.band == 1)
def routes_for_free_and_where_there_is_no_map_has_listings(visit):
    assert (visit.view.here.access, visit.rolls("hack")) == ("guest", [])
    assert visit.knows(*visit.file("directory").addresses)
    assert next(file for file in visit.view.here.files if file.name == visit.file("directory").name).text


@benefit("office", lambda net, system: system.name == net.job.office and holding_of(system, "office-profile"))
def has_profiles_and_is_trusted(visit):
    assert reads_a_key(visit, "office-profile").kind == "profile"
    assert visit.net.target.trusts == [visit.view.at]


@benefit("personnel", holds("staff-key"))
def has_keys(visit):
    assert reads_a_key(visit, "staff-key").opens == "front-door"


@benefit("financial", holds("commodity"))
def has_commodities(visit):
    carries_home(visit, "commodity")


@benefit("research", holds("prerelease"))
def has_prerelease_programs(visit):
    copy = visit.use("download", "prerelease").program
    assert copy.age_months < 0
    assert visit.offers(f"load {copy.program}")


@benefit("small-business", holds("vouchers"))
def has_small_money(visit):
    downloads(visit, "vouchers")


@benefit("personal", holds("sysop-folder"))
def may_be_the_sysops(visit):
    visit.finish(f"sift {visit.view.at}")
    visit.use("recover", "sysop-folder")
    key = reads_a_key(visit, "sysop-folder")
    assert (key.kind, key.system) == ("admin", visit.net.job.system)


@benefit("outdial", lambda net, system: system.band == 1 and net.job.charted)
def calls_an_address_that_you_know(visit):
    far = visit.net.job.office
    assert not visit.offers(f"go {far}")
    visit.act(f"dial {far}")
    assert visit.offers(f"go {far}")


@benefit("telco", lambda net, system: net.job.office not in dict(net.lines_of(system.name)))
def looks_up_taps_forwards_and_busies_out(visit):
    office, target = visit.net.job.office, visit.net.job.system
    visit.become("admin")
    visit.act(f"lookup {visit.view.at}", f"tap {office}", f"busy {target}", f"forward {office}")
    assert (visit.view.system(office).footholds, visit.view.system(target).footholds) == (("tap",), ("busied",))
    assert "connected" in visit.act(f"go {office}")


@benefit("virtual-game", lambda _net, system: system.draw == "shortcut")
def has_off_duty_staff_to_follow(visit):
    player = visit.plan.devices[0]
    visit.act(f"crack {player.name}", f"switch {player.name}")
    assert visit.view.system(player.about).access == "user"


@benefit("uplink", lambda _net, system: system.draw == "shortcut")
def is_one_hop_from_any_other(visit):
    far, address = of_kind(visit.net, "uplink")[1], visit.plan.files[0].name
    visit.act(f"crack {address}", f"read {address}")
    busy_ms = sum(note.amount for note in visit.option(f"go {far}").notes if note.kind == "busy")
    assert visit.option(f"go {far}").time_ms - busy_ms == visit.view.deck.phase_ms
    assert "connected" in visit.act(f"go {far}")


@benefit("gateway", lambda net, system: system.owner == net.target.owner)
def is_a_door_to_the_target(visit):
    assert "connected" in visit.act(f"go {visit.net.job.system}")


@benefit("padlock", lambda net, _system: net.job.charted)
def has_no_files_and_is_a_door_to_the_target(visit):
    visit.become("admin")
    visit.finish(f"sift {visit.view.at}")
    assert visit.view.here.files == ()
    assert "connected" in visit.act(f"go {visit.net.job.system}")
