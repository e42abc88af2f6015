"""The jobs that turn on a file or on a system."""

import pytest

from netrunner import content
from tests.rules.jobs.job_nets import NETS, crash_net, divert_net, forge_net, plant_net, scrub_net
from tests.scenes import RULES, Table, add_office, add_wire, scheduled, with_backup


def test_every_job_has_a_net():
    assert set(NETS) == set(content.jobs())


@pytest.mark.parametrize("job", NETS)
def test_no_job_is_done_at_the_start(job):
    table = Table(NETS[job]())
    assert not any(done for _, done in table.goals)
    assert table.result() == "walked"


def test_a_job_brings_its_verbs_to_any_tier_and_no_others():
    net = forge_net()
    net.tier = 1
    table = Table(net).in_vault()
    assert (table.offers("alter prize"), table.why_not("sift")) == (True, "later-tier")


class TestDivert:
    def lifted(self, net=None, **rest):
        table = Table(net or divert_net(), skills={"transfer": 14, "crash": 14}, **rest)
        return table.enter("step-1", "fence", "step-1").in_vault().attempt("lift prize")

    def test_carry_it_to_the_fence(self):
        table = self.lifted()
        assert table.goals == [("lift", True), ("deliver", False)]
        table.enter("step-1", "fence")
        assert table.notes("deliver fence") == []
        assert table.attempt("deliver fence").coming("recall") == []
        assert table.result() == "won"

    def test_no_other_fence_takes_it_nor_does_home(self):
        net = divert_net()
        add_office(net, "other", kind="pirate-board")
        table = self.lifted(net).enter("step-1", "other")
        assert not any(map(table.offers, ("deliver other", "run transfer home")))

    def test_it_is_recalled_in_time_and_can_be_lifted_again(self):
        table = self.lifted()
        lifted_ms = table.now
        assert table.wait_for("recalled").at_ms == lifted_ms + RULES.recall_ms
        assert (table.view.cargo, table.goals[0]) == ((), ("lift", False))
        assert table.attempt("lift prize", "run transfer fence").result() == "won"

    def test_a_wrecked_system_recalls_nothing(self):
        table = self.lifted(hacking=16).promoted().enter("step-1").attempt("wreck lab")
        table.wait_for("put-off")
        assert table.attempt("run transfer fence").result() == "won"

    @pytest.mark.parametrize(("backed_up", "result"), [(True, None), (False, "late")])
    def test_a_transfer_whose_route_is_cut_loses_the_prize(self, backed_up, result):
        net = with_backup(divert_net()) if backed_up else divert_net()
        table = Table(net, skills={"transfer": 14, "crash": 14}).enter("step-1", "fence").promoted()
        table.enter("step-1").in_vault().attempt("lift prize").enter("step-1")
        table.act("run crash fence")
        table.finish("run transfer fence patient")
        assert ("cargo-lost" in table.kinds, table.run.outcome and table.run.outcome.result) == (True, result)


class TestForge:
    @pytest.fixture
    def table(self):
        return Table(forge_net()).in_vault().attempt("alter prize").attempt("go floor")

    def test_altering_is_evidence_and_only_half_the_job(self, table):
        assert table.goals == [("alter", True), ("clean", False)]
        assert table.result() == "walked"

    def test_an_erase_counts_before_it_is_read(self, table):
        assert table.attempt("run erase log").view.job.done
        assert table.result() == "won"

    def test_new_evidence_undoes_it(self):
        table = Table(forge_net("watchdog")).in_vault().attempt("alter prize", "go floor", "run erase log", "read log")
        assert table.view.job.done
        assert table.enter("step-1", "lab").result() == "walked"


class TestScrub:
    def test_wipe_both_copies(self):
        table = Table(scrub_net()).in_vault().attempt("wipe prize").enter("step-1", "mirror").attempt("wipe prize-copy")
        assert table.wait_until(20_000).result() == "won"

    def test_one_is_restored_from_the_other_in_time(self):
        table = Table(scrub_net()).in_vault().attempt("wipe prize")
        assert table.wait_for("restored").at_ms == table.times("wiped")[0] + RULES.restore_ms
        assert (table.goals[0], table.offers("wipe prize")) == (("wipe", False), True)

    def test_not_while_the_other_is_deleted_which_is_still_not_good_enough(self):
        table = Table(scrub_net()).enter("step-1", "mirror").attempt("delete prize-copy")
        table.enter("step-1").in_vault().attempt("wipe prize").wait_for("not-restored")
        assert table.goals == [("wipe", True), ("wipe", False)]

    def test_a_prize_that_its_own_system_erases_counts_as_wiped(self):
        net = scrub_net()
        add_wire(net.target, "front-door", "open", order="erase-prize")
        table = Table(net).on_floor()
        table.wait_for("wiped")
        assert (table.run.outcome, table.goals) == (None, [("wipe", True), ("wipe", False)])
        assert table.enter("step-1", "mirror").attempt("wipe prize-copy").result() == "won"

    def test_nothing_is_restored_to_a_wrecked_system(self):
        table = Table(scrub_net(), hacking=16).enter("step-1", "mirror").attempt("wipe prize-copy").promoted()
        table.enter("step-1").attempt("wreck mirror").wait_for("put-off")
        assert table.in_vault().attempt("wipe prize").result() == "won"


class TestPlant:
    def at_console(self, net, **rest):
        return Table(net, skills={"monitor": 14}, **rest).as_admin().attempt("go control")

    @pytest.mark.parametrize("bug", ["run monitor lab", "backdoor lab"])
    def test_either_bug_will_do(self, bug):
        assert self.at_console(plant_net()).attempt(bug).result() == "won"

    def hunted_for_two_alarms(self):
        net = plant_net("alarm", "inner-alarm")
        for alarm in ("alarm", "inner-alarm"):
            add_wire(net.target, alarm, "touch", launch=alarm)
        table = self.at_console(net).attempt("run monitor lab")
        table.wait_for("alarm")
        assert table.goals == [("admin", True), ("plant", True), ("calm", False)]
        return table

    def test_it_is_not_done_while_they_hunt_and_is_again_once_they_calm_down(self):
        table = self.hunted_for_two_alarms()
        table.wait_for("alert-down")
        assert table.result() == "won"

    def test_erasing_the_log_clears_an_alert_that_you_caused(self):
        table = self.hunted_for_two_alarms().attempt("go floor")
        assert "calms" in table.notes("run erase log")
        assert table.attempt("run erase log").view.job.done

    def test_an_alert_that_the_schedule_raised_does_not_count(self):
        table = self.at_console(scheduled(plant_net())).attempt("run monitor lab", "go floor").wait_until(33_000)
        assert (table.alert, table.view.job.done, "calms" in table.notes("run erase log")) == (2, True, False)
        assert table.enter("step-1").result() == "won"

    def test_wrecking_the_system_takes_the_bug_with_it(self):
        table = self.at_console(plant_net(), hacking=16).attempt("run monitor lab").enter("step-1")
        assert "ruins-job" in table.notes("wreck lab")
        assert table.attempt("wreck lab").run.outcome.cause == "wrecked"


class TestCrash:
    @pytest.fixture
    def table(self):
        return Table(crash_net(), skills={"crash": 14}, hacking=16).as_admin()

    @pytest.mark.parametrize("blow", ["run crash lab", "wreck lab"])
    def test_from_next_door(self, table, blow):
        assert "ruins-job" not in table.enter("step-1").notes(blow)
        assert table.attempt(blow).wait_until(20_000).result() == "won"

    def test_from_inside_it_does_not_count_and_can_be_done_again(self, table):
        assert "routed-through" in table.finish("run crash lab")
        assert not table.view.job.done
        table.wait_for("rebooted")
        assert table.enter("step-1").attempt("run crash lab").view.job.done

    def test_wrecking_it_from_inside_ends_the_job(self, table):
        assert "ruins-job" in table.notes("wreck lab")
        assert table.attempt("wreck lab").run.outcome.result == "late"
