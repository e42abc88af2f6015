"""The state API, as a search would use it."""

from random import Random

import attrs
import pytest

from netrunner.ai.run import Run, move_opponent
from netrunner.netgen.options import RunOptions, new_state
from netrunner.protocol.actions import Action, RefusedError, chain_text
from netrunner.rules import notation
from netrunner.rules.knowledge.previews import Previewer
from netrunner.rules.knowledge.viewer import Viewer
from netrunner.rules.state import State
from netrunner.rules.stored import STORED
from netrunner.rules.turns import turn
from tests.scenes import Table, guarded_net

WAIT, JACK_OUT = Action("wait"), Action("jack out")


def changes(state, since):
    return list(state.world.changes_since(since.world))


def random_playout(state, luck, decisions=150):
    """Every decker, opponents too, takes a random legal action. Yields who is about to."""
    for _ in range(decisions):
        if state.outcome:
            return
        yield state.actor
        state.apply(luck.choice([each for each in state.legal_actions() if each != JACK_OUT]))


def test_applying_changes_the_state_and_neither_its_copy_nor_the_world_it_came_from():
    start = new_state(RunOptions("copies"))
    state = State(start.world)
    kept = state.copy()
    state.apply(WAIT)
    assert state.view().clock_ms > 0
    assert (changes(kept, since=start), start.view().clock_ms) == ([], 0)
    kept.apply(WAIT)
    assert changes(kept, since=state) == []


def test_opponents_take_turns_through_the_same_methods():
    state = new_state(RunOptions("everyone", tier=5, job="unmask"))
    actors = set()
    for actor in random_playout(state, Random(1)):
        actors.add(actor)
        assert state.copy().actor == actor
        assert state.view() == state.view(actor)
    assert len(actors) > 1


def test_the_legal_actions_are_the_options_that_are_not_blocked():
    state = new_state(RunOptions("legal", tier=3))
    for _ in random_playout(state, Random(2), decisions=40):
        assert state.legal_actions() == [each.action for each in state.options() if not each.blocked]
        assert all(notation.parse(each.text) == (each,) for each in state.legal_actions())


def test_a_playout_builds_no_view_preview_or_event_and_parses_no_text(monkeypatch):
    state = new_state(RunOptions("lazy", tier=4))
    for owner, name in ((Viewer, "view"), (Previewer, "option"), (turn, "Event"), (notation, "parse")):
        monkeypatch.delattr(owner, name)
    assert len(list(random_playout(state, Random(3)))) > 50


def test_a_log_holds_what_a_run_reports_and_nothing_from_a_copy():
    run = Table(guarded_net()).run
    state, action = run.state.copy(), Action("go", target=run.view.links[0].to)
    log = state.start_log()
    state.copy().apply(action)
    assert log == []
    state.apply(action)
    while state.actor != state.player:
        move_opponent(state)
    assert tuple(log) == run.play(action).events != ()


def test_an_omitted_target_is_filled_in():
    state = Table(guarded_net()).at_login().run.state.copy()
    assert chain_text(state.apply(Action("run", "webster"))) == "run webster password"


@pytest.mark.parametrize(
    "actions",
    [
        [Action("go", target="nowhere")],
        [Action("dance")],
        [Action("run")],
        [Action("run", "no-such-program")],
        [Action("run", "webster", "password", "no-such-pace")],
        [Action("run", "webster", "password"), WAIT],
    ],
    ids=chain_text,
)
def test_a_refused_action_changes_nothing(actions):
    before = Table(guarded_net()).at_login().run.state
    state = before.copy()
    with pytest.raises(RefusedError):
        state.apply(*actions)
    assert changes(state, since=before) == []


def test_a_finished_run_has_no_actions():
    state = Run(new_state(RunOptions("over"))).play(JACK_OUT).run.state
    assert (state.outcome.result, state.legal_actions(), state.options()) == ("walked", [], ())
    with pytest.raises(RefusedError):
        state.apply(WAIT)


@pytest.mark.parametrize("kind", STORED, ids=lambda kind: kind.__name__)
def test_assigning_to_a_component_raises(kind):
    names = list(attrs.fields_dict(kind))
    component = kind(**dict.fromkeys(names))
    for name in (*names, "anything"):
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(component, name, 1)
