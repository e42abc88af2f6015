"""The download, the Trace, the window and the schedule."""

from copy import deepcopy
from statistics import mean

from netrunner import content
from netrunner.netgen import timing
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import KeyPlan
from netrunner.netgen.topology import join
from tests.scenes import Table, add_office, add_wire, guarded_net

MEAN_UNPLUG_MS = {1: 1000, 2: 1000, 3: 1000, 4: 1000, 5: 3500}


def steals(nets):
    return [net for net in nets if net.job.kind == "steal"]


def test_the_prize_downloads_in_3_to_5_s(nets):
    assert all(3000 <= net.prize.download_ms <= 5000 for net in steals(nets))


def test_from_tier_2_a_trace_gets_home_by_the_shortest_way_within_a_second_of_unplugging(all_nets):
    for net in (each for each in steals(all_nets) if each.tier > 1):
        paths = Pathfinder(net)
        _, home_ms = min((paths.hops(way), timing.trace_ms(paths, way)) for way in paths.ways_in())
        assert abs(home_ms - net.prize.download_ms - MEAN_UNPLUG_MS[net.tier]) <= 1000


def test_a_trace_takes_as_long_as_the_plan_says():
    net = guarded_net("alarm", "trace", steps=2)
    net.links.pop()
    add_office(net, "desk", beyond="step-2")
    join(net, "desk", "lab", 600)
    net.job.held = [KeyPlan("password", name, "login", "front-door", "home") for name in ("desk", "lab")]
    net.target.files[0].download_ms = 60_000
    add_wire(net.target, "alarm", "touch", launch="alarm")
    add_wire(net.target, "alarm", "sound", launch="trace")

    def played_ms(key):
        table = Table(net, "3d6", key)
        table.act(
            "go step-1", "go step-2", "go desk", "unlock password", "go lab", "unlock password", "go floor", "go vault"
        )
        touched_ms = table.now
        table.act("download prize")
        return table.wait_for("located").at_ms - touched_ms

    planned_ms = timing.trace_ms(Pathfinder(net), ["home", "step-1", "step-2", "desk", "lab"])
    assert abs(mean(map(played_ms, range(60))) - planned_ms) < 400


def test_the_beats_come_at_a_quarter_a_half_and_four_fifths_of_the_window(nets):
    for net in nets:
        assert [beat.kind for beat in net.job.schedule] == ["keeper", "wary", "hunting"]
        for beat, share in zip(net.job.schedule, (0.25, 0.5, 0.8), strict=True):
            assert abs(beat.at_ms - share * net.window_ms) <= 250


def test_a_short_window_shortens_the_schedule_too(rolled_nets):
    net = deepcopy(next(each for each in rolled_nets if each.tier == 3 and not each.job.twist))
    paths, clocks = Pathfinder(net), []
    for net.job.twist in (None, "short-window"):
        timing.set_schedule(paths, 100)
        clocks.append([*(beat.at_ms for beat in net.job.schedule), net.window_ms])
    share = content.job_book().twists["short-window"].window_percent / 100
    assert all(abs(short - share * usual) <= 1000 for usual, short in zip(*clocks, strict=True))
