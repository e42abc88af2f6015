"""Grades, searching, editing and recovering, and ciphers."""

import pytest

from netrunner.netgen.plan import KeyPlan
from tests.rules.jobs.job_nets import sealed_net
from tests.scenes import RULES, TIER, Table, add_file, add_office, add_wire, guarded_net, trapped_net

RECORD = {"kind": "record", "download_ms": 4000, "edits": ("alter", "delete", "wipe")}


def holding(net=None, **file):
    net = net or guarded_net()
    add_file(net.target, "memo", **file)
    return net


def listed(table):
    return {file.name: file.state for file in table.lab.files}


@pytest.mark.parametrize(("grade", "readable"), [("open", True), ("confidential", False)])
def test_a_guest_reads_only_what_is_open(grade, readable):
    table = Table(holding(grade=grade), hacking=17).at_login().attempt("hack lab", "go floor")
    assert (table.lab.access, table.offers("read memo")) == ("guest", readable)


@pytest.mark.parametrize(("grade", "skill"), [("restricted", 15), ("top-secret", 13), ("no-such-file", 11)])
def test_a_user_must_crack_the_higher_grades_and_an_admin_need_not(grade, skill):
    table = Table(holding(grade=grade), hacking=15).on_floor().attempt("sift lab")
    assert (table.why_not("read memo"), table.skill("crack memo")) == ("protected", skill)
    assert table.attempt("crack memo").offers("read memo")
    assert Table(holding(grade=grade)).as_admin().attempt("sift lab").offers("read memo")


def test_a_missed_crack_is_evidence_and_costs_1():
    table = Table(holding(grade="restricted"), "3d6", hacking=1, skill=30).on_floor().attempt("crack memo")
    assert (table.modifiers("crack memo"), table.lab.log.evidence) == ({"retry": -1}, 1)


@pytest.mark.parametrize("hidden", [{"grade": "no-such-file"}, {"state": "deleted"}, {"area": "control"}])
def test_a_search_finds_what_is_not_listed_and_until_then_it_is_like_no_file_at_all(hidden):
    table, bare = Table(holding(**hidden)).on_floor(), Table(guarded_net()).on_floor()
    assert (table.view, table.run.options, table.why_not("read memo")) == (bare.view, bare.run.options, "no-target")
    assert "memo" in listed(table.attempt("sift lab"))
    assert not table.offers("sift lab")


def test_some_files_show_only_to_an_admin():
    table = Table(holding(admins_only=True)).on_floor().attempt("sift lab")
    assert "memo" not in listed(table)
    assert "memo" in listed(table.promoted())


def test_copy_search_and_download_are_as_1_10_and_20():
    table = Table(guarded_net()).in_vault()
    copy_ms, search_ms, download_ms = (
        table.option(each).time_ms for each in ("copy prize", "sift lab", "download prize")
    )
    # A search is timed by the tier's usual file, and not by those that are there.
    assert (20 * copy_ms, 2 * search_ms) == (download_ms, TIER.download_ms)


def test_wiping_takes_10_times_as_long_as_deleting():
    table = Table(holding(**RECORD)).on_floor()
    assert [table.option(f"{verb} memo").time_ms for verb in ("delete", "wipe", "alter")] == [200, 2000, 2000]
    table.act("wipe memo")
    assert table.why_not("alter memo") == "under-way"


def test_a_contest_recovers_a_deleted_file_and_shows_the_systems_skill():
    table = Table(holding(state="deleted"), carry=["webster"]).on_floor().attempt("sift lab")
    working = table.option("recover memo").working
    assert (working.skill, working.against, table.offers("read memo")) == (14, 12, False)
    assert table.attempt("recover memo").offers("read memo")


@pytest.mark.parametrize(
    ("verb", "hacking", "state"), [("delete", 11, "intact"), ("delete", 12, "deleted"), ("wipe", 11, None)]
)
def test_an_audit_contests_to_recover_what_was_plainly_deleted(verb, hacking, state):
    table = Table(holding(**RECORD), hacking=hacking).on_floor().attempt(f"{verb} memo")
    assert listed(table.wait_until(25_000)).get("memo") == state


@pytest.mark.parametrize(("cleaning", "recovered"), [("run erase log", True), ("purge log", False)])
def test_an_owner_who_is_hunting_recovers_an_erased_log_but_not_a_purged_one(cleaning, recovered):
    net = trapped_net("alarm", "inner-alarm")
    add_wire(net.target, "trap", "sound", launch="inner-alarm")
    add_file(net.target, "memo", "vault")
    table = Table(net, hacking=11).as_admin().attempt("go vault", "download prize", "go floor", cleaning)
    # An Erase calms the owner a level, so the Alarm must sound again.
    table.wait_until(table.now + 6000).attempt("go vault", "read memo")
    assert table.wait_until(25_000).lab.log.evidence == recovered


def test_a_record_pays_once_however_often_it_is_brought_back():
    table = Table(holding(value=500, **RECORD)).on_floor().attempt("delete memo", "recover memo", "alter memo")
    assert (listed(table)["memo"], table.view.loot) == ("altered", 500)


def test_a_spoilt_case_file_puts_off_the_raid():
    net = holding(trapped_net("trace"), raid_ms=6000, **RECORD)
    table = Table(net).on_floor().attempt("alter memo").downloading()
    assert table.wait_for("located").facts["in_ms"] == table.view.raid_ms == 13_000


def test_but_not_one_that_has_set_out():
    table = Table(holding(trapped_net("trace"), raid_ms=6000, **RECORD)).downloading()
    due_ms = table.wait_for("located").at_ms + 7000
    assert "case-lost" not in table.act("go floor", "delete memo")
    assert table.coming("raid") == [("", due_ms)]


class TestCiphers:
    def in_hand(self, net):
        return Table(net, skills={"decrypt": 14}).in_vault().attempt("download prize")

    def test_a_download_is_not_enough(self):
        table = self.in_hand(sealed_net(3))
        assert (table.goals, table.result()) == ([("download", True), ("decrypt", False)], "walked")

    @pytest.mark.parametrize(("rating", "factor"), [(2, 0.5), (3, 1), (5, 4)])
    def test_each_point_above_the_machine_doubles_the_time(self, rating, factor):
        table, time_ms = self.in_hand(sealed_net(rating)), factor * RULES.decrypt_ms
        assert (table.option("run decrypt prize").time_ms, table.notes("run decrypt prize")) == (time_ms, ["own-deck"])
        assert table.attempt("run decrypt prize").result() == "won"

    def test_a_big_machine_is_borrowed_once_you_are_in_and_while_you_stay(self):
        net = sealed_net(6)
        add_office(net, "campus", complexity=4, cores=8)
        table = self.in_hand(net).enter("step-1").attempt("go campus")
        assert table.option("run decrypt prize").time_ms == 8 * RULES.decrypt_ms
        assert table.attempt("run webster password").option("run decrypt prize").time_ms == RULES.decrypt_ms // 2
        assert "aborted" in table.act("run decrypt prize", "go step-1")

    def test_a_one_time_pad_needs_its_key(self):
        net = sealed_net(3, pad=True)
        add_file(net.systems["step-1"], "pad", keys=[KeyPlan("cipher", "lab", "prize", "", "step-1")])
        table = self.in_hand(net).enter("step-1")
        assert (table.why_not("run decrypt prize"), table.why_not("unlock prize")) == ("pad", "no-key")
        assert table.attempt("read pad", "unlock prize").result() == "won"

    def test_encrypted_loot_is_worth_nothing_until_it_is_open(self):
        table = Table(holding(download_ms=400, value=900, cipher=3), skills={"decrypt": 14}).on_floor()
        assert "cargo-left" in table.attempt("download memo").notes("jack out")
        assert (table.view.loot, table.attempt("run decrypt memo").view.loot) == (0, 900)
