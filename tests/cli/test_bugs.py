"""A bug in drawing is reported as a bug, and never as damage to a save."""

import asyncio
from functools import partialmethod
from unittest.mock import Mock

import pytest

from netrunner.cli import front_ends, play, recordings
from netrunner.netgen.options import RunOptions
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.appearance import Terminal
from tests.cli.driving import netrunner
from tests.session.practice.samples import brief_reviews, game_after

PATIENCE_S = 60
PANE, REVIEW_GRAPH = "ui.tui.panes.status.draw_schedule", "session.review.coaching.graph_columns"
typos = pytest.mark.parametrize("typo", [AttributeError, TypeError, KeyError, NameError])


@pytest.fixture
def save(tmp_path):
    with game_after(RunOptions("typo"), "wait", save=tmp_path / "run.jsonl") as game:
        return game.path


@pytest.fixture
def screen(monkeypatch):
    async def wait_for_the_bug(pilot):
        async with asyncio.timeout(PATIENCE_S):
            while not pilot.app.bug:
                await asyncio.sleep(0.01)

    for module in (front_ends, play, recordings):
        monkeypatch.setattr(module, "wants_screen", lambda plain, as_json: True)
    monkeypatch.setattr("netrunner.ui.tui.app.detect_terminal", lambda _colours: Terminal())
    monkeypatch.setattr(
        NetrunnerApp, "run", partialmethod(NetrunnerApp.run, headless=True, auto_pilot=wait_for_the_bug)
    )


def assert_is_a_bug(command, place, typo, save, home, monkeypatch):
    monkeypatch.setattr(f"netrunner.{place}", Mock(side_effect=typo("planted")))
    before = save.read_bytes()
    with brief_reviews():
        ran = netrunner(*command.split(), *([] if command == "play" else [save]))
    (report,) = (home / "reports").iterdir()
    assert (ran.status, "damaged" in ran.out + ran.err, save.read_bytes()) == (70, False, before)
    assert f"{typo.__name__}: {typo('planted')}" in report.read_text()


@typos
@pytest.mark.usefixtures("screen")
@pytest.mark.parametrize(
    ("command", "place"),
    [
        *((command, PANE) for command in ("play", "resume", "replay", "watch", "export --format=cast")),
        ("review --screen", REVIEW_GRAPH),
    ],
)
def test_a_typo_in_a_pane_is_a_bug(command, place, typo, save, home, monkeypatch):
    assert_is_a_bug(command, place, typo, save, home, monkeypatch)


@typos
@pytest.mark.parametrize(
    ("command", "place"),
    [
        *((command, "ui.plain.situation.status") for command in ("play", "resume")),
        *((command, "ui.plain.run.themed_text") for command in ("replay", "watch")),
        ("review", REVIEW_GRAPH),
        ("export", "ui.reports.exports.counted"),
        ("resume", "rules.state.State.options"),
    ],
)
def test_a_typo_behind_lines_of_text_is_a_bug(command, place, typo, save, home, monkeypatch):
    assert_is_a_bug(command, place, typo, save, home, monkeypatch)
