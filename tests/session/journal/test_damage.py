"""Saves that have been through something. None is lost, and none is misread."""

import codecs
import errno
import json
import os
from unittest.mock import Mock

import pytest

from netrunner.session.game import Game
from netrunner.session.journal import store
from netrunner.session.journal.store import Journal
from netrunner.session.loading import SaveError
from tests.cli.driving import SHORT, netrunner

TURNS = 4


@pytest.fixture
def save(tmp_path):
    with Game.start(SHORT.options, tmp_path / "run.jsonl") as game:
        for action in SHORT.actions[:TURNS]:
            game.act(action)
    return game.path


def go_on(save):
    """Two sittings, so that what the first one wrote is read back."""
    return [netrunner("resume", save, "--json", typed=[action]) for action in SHORT.actions[TURNS : TURNS + 2]]


def by_line(change):
    return lambda data: b"".join(change(data.splitlines(keepends=True)))


HARMLESS = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "cr": lambda data: data.replace(b"\n", b"\r"),
    "bom": lambda data: codecs.BOM_UTF8 + data,
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b" \n\n\t"),
    "no last line end": bytes.rstrip,
    "spaces": by_line(lambda lines: (f"{json.dumps(json.loads(line))}\n".encode() for line in lines)),
    "torn": lambda data: data + b'{"type":"step","act',
    "zeros after a power cut": lambda data: data + bytes(5000),
}
HARMFUL = {
    "empty": (lambda _: b"", "is empty"),
    "blank": (lambda _: codecs.BOM_UTF8 + b"\r\n", "is empty"),
    "text": (lambda _: b"Dear diary\n", "not a Netrunner save"),
    "other json": (lambda _: b'{"type": "header"}\n', "not a Netrunner save"),
    "binary": (lambda _: bytes(range(255, -1, -1)), "not a Netrunner save"),
    "nested": (lambda _: b"[" * 100_000, "not a Netrunner save"),
    "utf-16": (lambda data: data.decode().encode("utf-16"), "UTF-8"),
    "newer": (lambda data: data.replace(b'"format":1', b'"format":99', 1), "has format 99"),
    "changed": (lambda data: data.replace(b'"body":10', b'"body":11', 1), "damaged at line 2"),
    "changed at the end": (lambda data: data[:-2] + b"0}", f"damaged at line {TURNS + 2}"),
    "dropped": (by_line(lambda lines: lines[:2] + lines[3:]), "damaged at line 3"),
    "doubled": (by_line(lambda lines: lines[:4] + lines[3:]), "damaged at line 5"),
    "cut in the middle": (by_line(lambda lines: [*lines[:2], lines[2][:9], *lines[3:]]), "damaged at line 3"),
    "torn checkpoint": (lambda data: data[:1000], "does not hold a whole run"),
}


@pytest.mark.parametrize("name", HARMLESS)
def test_what_an_editor_or_a_crash_leaves_plays_on_the_same(name, save):
    copy = save.with_name("copy")
    copy.write_bytes(HARMLESS[name](save.read_bytes()))
    expected = go_on(save)
    assert [ran.status for ran in expected] == [0, 0]
    assert go_on(copy) == expected


@pytest.mark.parametrize("name", HARMFUL)
def test_an_unusable_save_is_explained_and_left_alone(name, save):
    harm, cause = HARMFUL[name]
    save.write_bytes(data := harm(save.read_bytes()))
    assert netrunner("resume", save, typed=["wait"]).is_refusal(cause)
    assert save.read_bytes() == data
    assert list(save.parent.iterdir()) == [save]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda header, _: header.update(rules=99), "made under rules 99"),
        (lambda header, _: header.pop("options"), "whole run"),
        (lambda _, checkpoint: checkpoint["world"].pop("Deck"), "whole run"),
        (lambda _, checkpoint: checkpoint["world"].update(Teapot={"1": {}}), "whole run"),
    ],
)
def test_sound_lines_that_hold_no_run_for_these_rules_are_refused(change, cause, save):
    opened, entries = Journal.reopen(save)
    opened.close()
    change(*entries[:2])
    Journal.create(save.with_name("odd"), entries).close()
    assert netrunner("resume", save.with_name("odd")).is_refusal(cause)


def test_a_path_with_no_save_is_explained(tmp_path):
    assert netrunner("resume", tmp_path / "none").is_refusal("There is no save at")
    assert netrunner("resume", tmp_path).is_refusal("is not a file")
    assert netrunner("resume", tmp_path / ("x" * 300)).is_refusal("x" * 300)
    assert list(tmp_path.iterdir()) == []


def test_a_finished_run_cannot_be_resumed(save):
    netrunner("resume", save, typed=SHORT.actions[TURNS:])
    assert netrunner("resume", save).is_refusal("is over")


def test_a_new_run_never_lands_on_a_file(save):
    data = save.read_bytes()
    assert netrunner("play", "--save", save).is_refusal("already exists")
    assert netrunner("play", "--save", save / "inside").is_refusal("Not a directory")
    assert save.read_bytes() == data


def test_a_read_only_save_is_explained(save, monkeypatch):
    # File modes do not stop root, whom the tests may run as.
    monkeypatch.setattr(store, "FileIO", Mock(side_effect=PermissionError(errno.EACCES, "Permission denied")))
    assert netrunner("resume", save).is_refusal(f"Cannot open {save}: Permission denied")


def test_the_lock_holds_under_any_name_until_the_game_closes(save):
    save.with_name("soft").symlink_to(save)
    save.with_name("hard").hardlink_to(save)
    with Game.resume(save):
        for path in save.parent.iterdir():
            assert netrunner("resume", path).is_refusal("being played")
    assert netrunner("resume", save).status == 0


def test_a_home_that_is_no_folder_stops_only_what_needs_it(save, monkeypatch):
    monkeypatch.setenv("NETRUNNER_HOME", str(save))
    assert netrunner("play").is_refusal("NETRUNNER_HOME")
    assert netrunner("resume").is_refusal("no unfinished run")
    assert netrunner("resume", save).status == 0
    assert netrunner("play", "--save", save.parent / "new" / "run").status == 0


def test_an_oversized_save_is_refused(save):
    os.truncate(save, 64 * 2**20 + 1)
    assert netrunner("resume", save).is_refusal("larger than 64 MB")


def test_a_game_never_writes_a_save_too_large_to_open(save, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", save.stat().st_size)
    refused = netrunner("resume", save, "--json", typed=["wait"])
    assert refused.status == 2
    assert "limit for a save" in refused.err
    assert netrunner("resume", save, "--json").out == refused.out != ""


def test_a_write_that_fails_changes_nothing_and_can_be_tried_again(save, monkeypatch):
    rest = SHORT.actions[TURNS:]
    with Game.resume(save) as game:
        for action in rest[:-1]:
            game.act(action)
        data, run = save.read_bytes(), game.run
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
            with pytest.raises(SaveError, match="No space left"):
                game.act(rest[-1])
        assert (save.read_bytes(), game.run) == (data, run)
        game.act(rest[-1])
    assert netrunner("resume", save).is_refusal("is over")
