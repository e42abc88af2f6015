"""What a card, the board and the timeline say would fire, does fire, at that time, after that many moves."""

import re
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice, permutations
from typing import NamedTuple
from unittest.mock import patch

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.run import new_run
from netrunner.core.ecs import ROOT
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import UNKNOWN, Moment
from netrunner.rules import queries
from netrunner.rules.ice import wires
from netrunner.rules.ice.components import Condition, Fake, Ice
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.turns.turn import Turn
from netrunner.session.game import Game
from netrunner.ui.tui.menus.items import bare_item
from netrunner.ui.tui.panes.card_text import risks_of
from netrunner.ui.tui.panes.lanes import lanes_of
from netrunner.ui.tui.preview import preview_of
from netrunner.ui.tui.run_ui import RunUI
from tests.scenes import Table, add_ice, add_wire, guarded_net, scheduled
from tests.ui.tui.seats import pane_of


class Launch(NamedTuple):
    name: str
    """Of a piece or an order."""
    at_ms: int
    lands_ms: int


@contextmanager
def watching(run):
    """Yields what is really launched from now on, and the names of what was fired while it was still at work."""
    launches, busy, start_ms, player = [], set(), run.view.clock_ms, run.world.get(ROOT, Job).player
    schedule, launch, give_order = Turn.schedule, wires.launch, wires.give_order

    def scheduled(turn, kind, subject, in_ms, rank, by=None, name=""):
        if kind in ("launch", "order"):
            at_ms = turn.now_ms - start_ms
            launches.append(Launch(name or dossiers.name_of(turn.world, player, subject), at_ms, at_ms + in_ms))
        return schedule(turn, kind, subject, in_ms, rank, by, name)

    def launched(turn, piece, how=None):
        busy.update([dossiers.name_of(turn.world, player, piece)] * wires.is_busy(turn.world, piece))
        return launch(turn, piece, how)

    def ordered(turn, system, order):
        busy.update(each.name for each in launches if each.name == order)
        give_order(turn, system, order)

    with ExitStack() as stack:
        stack.enter_context(patch.object(Turn, "schedule", scheduled))
        stack.enter_context(patch.multiple(wires, launch=launched, give_order=ordered))
        yield launches, busy


def previewed(run, text):
    return preview_of(run.view, bare_item(next(each for each in run.options if each.text == text)))


def shown_landings(preview):
    return {each.label: each.in_ms for on_miss in (True, False) for each in preview.branch(on_miss=on_miss)}


def really_landing(table, text, for_ms=3000):
    """Takes the action. When each piece or order first lands, counted from now."""
    with watching(table.run) as (launches, _):
        end_ms = table.now + for_ms
        table.act(text)
        table.wait_until(end_ms)
    return {each.name: each.lands_ms for each in reversed(launches)}


def moves_shown(view, preview):
    you = lanes_of(view, preview)[0]
    return 0 if you.remarks[-1] == "no move left" else int(re.match(r"(\d+) moves? left", you.remarks[-1])[1])


def wired(when, phase_ms=500, steps=1):
    """Whatever happens `when` launches an Alarm, which starts a Trace."""
    net = guarded_net(steps=steps)
    lab = net.target
    lab.phase_ms = phase_ms
    add_ice(lab, "alarm", "alarm", "floor")
    add_ice(lab, "trace", "trace", "control")
    if when == "connect":
        add_ice(lab, "watchdog", "watchdog")
    add_wire(lab, {"connect": "watchdog", "touch": "alarm"}.get(when, "front-door"), when, launch="alarm")
    add_wire(lab, "alarm", "sound", launch="trace")
    return net


def next_door(table):
    while not table.offers("go lab"):
        table.act(f"go step-{len(table.view.line)}")
    return table


def about_to(when, net, **table):
    """A table, and the action that will set the wire off."""
    seated = Table(net, skill=18, skills={"webster": 9 if when == "miss" else 14, "success": 14}, **table)
    if when == "connect":
        return next_door(seated), "go lab"
    if when == "touch":
        return seated.in_vault(), "download prize"
    return seated.at_login(), "run webster password"


TRIGGERS = ("miss", "open", "touch", "connect")


@pytest.mark.parametrize("when", TRIGGERS)
def test_the_card_the_board_and_the_timeline_show_the_true_times(when):
    table, action = about_to(when, wired(when), carry=["recon"])
    ui = RunUI(Game.unsaved(RunOptions("scene", 3), table.run), set())
    ui.cursor.point_at(ui.cursor.target._replace(system="lab"))
    ui.hand.focus(next(card.digit for card in ui.hand.cards if card.item.option.text == action))
    card, timeline = (pane_of(ui, name, 200, 60) for name in ("controls", "outlook"))
    landed = really_landing(table, action)
    alarm, trace = (f"{landed[name] / 1000:g} s" for name in ("alarm", "trace"))
    lead = {"miss": "Miss:", "connect": "Watchdog fires"}.get(when, "Fires")
    assert f"{lead} Alarm, then Trace" in card
    assert re.search(f"Alarm +{alarm} +Trace +{trace}", timeline)
    if ui.cursor.face == "net":
        ui.cursor.turn_over(ui.view)
    assert re.findall(r" in ([\d.]+ s)", pane_of(ui, "stage", 200, 60)) in ([alarm, trace], [trace, alarm])


@settings(max_examples=60)
@given(st.sampled_from(TRIGGERS), st.sampled_from([100, 200, 250, 400, 600, 800, 1000]), st.sampled_from([1, 9]))
def test_the_moves_that_the_timeline_counts_are_those_that_really_land_first(when, phase_ms, steps):
    """A long line adds lag, so the call that is previewed changes the length of a move."""
    table, action = about_to(when, wired(when, phase_ms, steps))
    preview, start_ms = previewed(table.run, action), table.now
    shown, kinds = moves_shown(table.view, preview), table.act(action)
    if when in ("miss", "open"):
        kinds += table.act(*["wait"] * len(range(table.now, start_ms + preview.result_ms, table.view.deck.phase_ms)))
    for move in islice(cycle(("run success", "close success")), 30):
        kinds += [] if "alarm" in kinds else table.act(move)
    assert kinds[: kinds.index("alarm")].count("up") == shown


def test_a_piece_that_is_still_launching_is_not_promised_again():
    table, action = about_to("touch", wired("touch", phase_ms=1000))
    table.act(action)
    assert previewed(table.run, "copy prize").landings == ()
    assert list(really_landing(table, "copy prize")) == ["trace"]


def test_a_trace_that_is_on_the_line_may_not_start_again():
    table, action = about_to("touch", wired("touch", steps=4))
    table.act(action)
    table.wait_for("trace-starts")
    assert list(shown_landings(previewed(table.run, "copy prize"))) == ["Alarm", "maybe Trace"]


def test_what_follows_a_roll_or_an_unread_condition_is_a_maybe_all_the_way_down():
    net = guarded_net()
    for role in ("alarm", "trace", "sever"):
        add_ice(net.target, role, role, "floor")
    add_wire(net.target, "front-door", "open", launch="sever")
    add_wire(net.target, "sever", "fail", launch="alarm")
    add_wire(net.target, "alarm", "sound", launch="trace")
    table, action = about_to("open", net)
    assert list(shown_landings(previewed(table.run, action))) == ["Sever", "maybe Alarm", "maybe Trace"]


def test_ice_that_only_the_first_alarm_is_sure_to_wake_is_a_maybe_otherwise():
    net = wired("open")
    add_ice(net.target, "dragon", "sever", "floor", dormant=True)
    add_wire(net.target, "alarm", "sound", launch="dragon")
    table, action = about_to("open", net)
    assert shown_landings(previewed(table.run, action))["Sever"] == really_landing(table, action)["sever"]
    net.target.wires[0] = type(net.target.wires[0])("front-door", "open", launch="dragon")
    table, action = about_to("open", net)
    assert list(shown_landings(previewed(table.run, action))) == ["maybe Sever"]


def test_a_touch_that_comes_with_the_result_is_timed_from_it():
    table = Table(wired("touch"), skill=18, skills={"monitor": 18}).as_admin()
    table.act("go control")
    shown = shown_landings(previewed(table.run, "run monitor lab"))
    assert shown == {name.title(): in_ms for name, in_ms in really_landing(table, "run monitor lab").items()}


def test_a_call_to_an_owner_who_is_hunting_starts_the_trace_without_waiting_for_the_watchdog():
    net = wired("connect")
    add_ice(net.target, "second", "alarm", "floor")
    add_wire(net.target, "watchdog", "connect", launch="second")
    table, action = about_to("connect", net)
    table.act(action)
    table.wait_for("alarm")
    table.act("go step-1")
    table.wait_until(table.now + 2000)
    assert (table.alert, table.view.traces) == (2, ())
    assert shown_landings(previewed(table.run, action))["Trace"] == really_landing(table, action)["trace"]


def test_a_miss_with_corrode_is_not_said_to_fire_a_gates_wires():
    table = Table(wired("miss"), dice="3d6", looks=0, skills={"recon": 0}).at_login()
    risks = {
        text: [each.text for each in risks_of(table.view, bare_item(table.option(text)), previewed(table.run, text))]
        for text in ("run webster password", "run corrode password")
    }
    assert ["Miss: wires unknown" in each for each in risks.values()] == [True, False]


def is_damage(option):
    """Damage is found out at a time that dice or a round of inspections settle, so it shows only the soonest."""
    harms = content.does(option.action.program, "corrodes", "silences", "breaks-walls", "wears-down")
    return harms or option.action.verb == "disable" or option.action.program == "icepick"


def not_as_they_seem(run, system):
    """Fakes, and ice that has changed out of sight. A preview that knew of these would give them away."""
    world, player = run.world, run.world.get(ROOT, Job).player
    return {
        seen.name
        for entity, _ in world.each(Ice)
        if queries.system_of(world, entity).name == system.name
        and (seen := system.piece(dossiers.name_of(world, player, entity)))
        and (world.has(entity, Fake) or world.get(entity, Condition).state != seen.state)
    }


def check_by_playing(run, option):
    """Returns how many landings it could hold to what happened."""
    view, preview = run.view, preview_of(run.view, bare_item(option))
    sure = [each for each in preview.landings if not each.is_doubtful and each.target != UNKNOWN]
    end_ms, events, step = view.clock_ms + min(4000, max((e.in_ms for e in sure), default=0)), [], None
    deceptive = not_as_they_seem(run, system := view.system(preview.system))
    with watching(run) as (launches, busy):
        while sure and not (step and (run.outcome or run.view.clock_ms > end_ms)):
            step = run.act("wait" if step else option.text)
            run, events = step.run, events + list(step.events)
            deceptive |= not_as_they_seem(run, system)
    # A Splice that was under way may have landed since.
    deceptive |= {each.facts["ice"] for each in events if each.kind == "spliced"}
    result = [
        each
        for each in events
        if each.at_ms == view.clock_ms + preview.result_ms and each.facts.get("what") != "getaway"
    ]
    roll = next((each.roll for each in reversed(result) if each.roll and each.roll.mine), None)
    if option.working and roll is None:
        return 0
    has_missed = roll is not None and not roll.success
    is_near_miss = has_missed and option.action.verb == "hack" and "tripped" not in [each.kind for each in events]
    # A beat makes the owner forget misses, so the last straw is no longer the last.
    if has_missed and any(each.kind == "beat" and each.at_ms <= view.clock_ms + preview.result_ms for each in events):
        return 0
    if run.outcome or run.view.at != preview.system or is_near_miss or (is_damage(option) and not has_missed):
        return 0
    is_touch = any(each.from_start for each in option.firings) or option.action.verb == "tap"
    due = [each for each in preview.branch(on_miss=has_missed and not is_touch) if each in sure]
    for count, each in enumerate(each for each in due if view.clock_ms + each.in_ms <= end_ms):
        if (each.target, each.in_ms) not in [(launch.name, launch.lands_ms) for launch in launches]:
            # Something else that was under way may have got to it first, and then it lands at another time.
            assert {each.source, each.target} & (busy | deceptive), (
                view.clock_ms,
                option.text,
                each,
                launches,
            )
            return count
    return len(due)


def check_a_run(seed):
    run, play = new_run(RunOptions(str(seed), 2 + seed % 4)), BOTS["novice" if seed % 2 else "expert"](str(seed))
    seen, checked = set(), 0
    while not run.outcome:
        for option in (
            each
            for each in run.options
            if each.firings
            and not each.blocked
            and (not is_damage(each) or any(firing.on_miss for firing in each.firings))
        ):
            if (key := (option.text, option.firings)) not in seen:
                seen.add(key)
                checked += check_by_playing(run, option)
        run = run.act(chain_text(play(run.view, run.menu))).run
    return checked


def test_on_generated_nets_whatever_is_shown_as_sure_lands_at_its_time():
    assert sum(map(check_a_run, range(12))) > 30


def test_a_piece_that_corrode_kills_first_is_not_promised():
    table, action = about_to("touch", wired("touch"))
    table.act("go floor")
    table.finish("run corrode alarm")
    table.act("go vault")
    dies_ms = next(each.at_ms for each in table.view.timeline if each.kind == "corrode")
    assert "Alarm" in shown_landings(previewed(table.run, action))
    table.wait_until(dies_ms - 400)
    assert previewed(table.run, action).landings == ()
    assert "alarm" not in table.finish(action)


@pytest.mark.parametrize("net", [guarded_net(), scheduled(guarded_net())], ids=["audit", "beat"])
def test_a_second_miss_is_a_first_again_if_a_beat_comes_before_it(net):
    add_ice(net.target, "alarm", "alarm", "floor")
    add_wire(net.target, "front-door", "miss", launch="alarm", nth=2)
    table, action = about_to("miss", net)
    table.finish("run recon password")
    table.finish(action)
    assert list(shown_landings(previewed(table.run, action))) == ["Alarm"]
    table.wait_until(table.view.schedule[0].at_ms - table.view.deck.phase_ms)
    assert previewed(table.run, action).landings == ()
    assert really_landing(table, action) == {}


def test_a_web_of_wires_is_followed_once_and_by_the_soonest_way():
    net, names = guarded_net(), [f"alarm-{number}" for number in range(2, 32)]
    for name in names:
        add_ice(net.target, name, "alarm", "floor")
    add_wire(net.target, "front-door", "miss", launch=names[0])
    for source, target in permutations(names, 2):
        add_wire(net.target, source, "sound", launch=target)
    table, action = about_to("miss", net)
    assert len(set(shown_landings(previewed(table.run, action)).values())) == 2
    assert len(table.option(action).threat.steps) == 2


@pytest.mark.parametrize(("his_phase_ms", "moves"), [(400, 2), (200, 2), (100, 1)])
def test_a_move_that_ties_with_an_opponents_counts_unless_he_is_the_quicker(his_phase_ms, moves):
    view = Table(guarded_net()).at_login().view
    attack = Moment(view.clock_ms + 2 * view.deck.phase_ms, "attack", "run sever", "lab", danger=True, who="wren")
    view = evolve(
        view, timeline=(attack,), opponents=(OpponentView("wren", "sysop", "lab", "login", 12, his_phase_ms),)
    )
    assert moves_shown(view, None) == moves
