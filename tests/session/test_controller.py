"""A typed text does the same on the screen and in plain mode. A program never gets a macro."""

import pytest

import netrunner as api
from netrunner.session.game import Game
from netrunner.session.replay import Replay
from tests.cli.driving import netrunner
from tests.ui.tui.seats import app_of, game_of, guarded_net, prose
from tests.ui.tui.test_practice import type_in

TO_THE_LOGIN = ("go step-1", "go step-2", "go lab")
INSIDE = (*TO_THE_LOGIN, "run webster password", "wait", "go floor", "go vault", "go floor", "go login")
BACK_HOME = ("go step-1", "go step-2", "go step-1", "go home")
PRIZE = guarded_net().prize.name


def saved_after(actions, folder, **table):
    folder.mkdir(exist_ok=True)
    with game_of(guarded_net(), folder, **table) as game:
        for action in actions:
            game.act(action)
    return game.path


def turns_in(save):
    return [each.action for each in Replay.open(save).past_actions()]


async def on_both(before, typed, folder, **table):
    """The turns that the texts took, the screen, and plain mode's lines."""
    plain_save, screen_save = (saved_after(before, folder / name, **table) for name in ("plain", "screen"))
    plain = netrunner("resume", plain_save, "--plain", typed=typed)
    with Game.resume(screen_save) as game:
        app = app_of(game)
        async with app.run_test(size=(140, 44)) as pilot:
            for text in typed:
                await type_in(pilot, text)
            screen = prose(app)
    assert turns_in(screen_save) == turns_in(plain_save)
    return turns_in(plain_save)[len(before) :], screen, plain.out


@pytest.mark.parametrize(
    ("before", "typed", "taken"),
    [
        (INSIDE, [f"Download  {PRIZE}"], ["go floor", "go vault", f"download {PRIZE}"]),
        (INSIDE, ["go vault"], ["go floor", "go vault"]),
        ((*INSIDE, "go floor", "go vault"), ["go step-2"], ["go floor", "go step-2"]),
        (BACK_HOME, ["go lab"], list(TO_THE_LOGIN)),
        (TO_THE_LOGIN, ["Webster  password"], ["run webster password"]),
        (TO_THE_LOGIN, ["wait until 1.2"], ["wait"] * 3),
        (TO_THE_LOGIN, ["back"], ["go step-2"]),
        (TO_THE_LOGIN, ["run webster password", "finish"], ["run webster password", "wait"]),
    ],
)
async def test_a_typed_text_takes_the_same_turns(before, typed, taken, tmp_path):
    assert (await on_both(before, typed, tmp_path))[0] == taken


@pytest.mark.parametrize("pace", ["", " careful"])
async def test_retry_repeats_a_try_that_was_typed(pace, tmp_path):
    action = f"run webster password{pace}"
    taken, _, _ = await on_both(TO_THE_LOGIN, [action, "finish", "retry"], tmp_path, skills={"webster": 1})
    assert taken.count(action) > 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("wait until noon", "takes a time in seconds."),
        ("wait until 0", "That time has passed."),
        ("back", "You are at home."),
        ("retry", "There is no try to repeat yet."),
        ("dance", "`dance` is not an action."),
    ],
)
async def test_a_refusal_has_the_same_words(text, reason, tmp_path):
    taken, screen, plain = await on_both((), [text], tmp_path)
    assert (taken, reason in screen, reason in plain) == ([], True, True)


@pytest.mark.parametrize("text", [f"download {PRIZE}", "go vault", "go home", "back", "retry"])
def test_json_and_python_refuse_what_only_a_macro_could_do(text, tmp_path):
    save = saved_after(INSIDE, tmp_path)
    assert "error" in netrunner("resume", save, "--json", typed=[text]).objects[1]
    with api.load(save) as session, pytest.raises(api.RefusalError):
        session.act(text)
    assert turns_in(save) == list(INSIDE)
