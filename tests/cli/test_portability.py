"""What Windows and macOS would trip on, as far as Linux can show it."""

import ast
import re
import subprocess
import sys
from io import FileIO
from pathlib import PureWindowsPath
from unittest.mock import Mock

import pytest

from netrunner.session.home import folders
from netrunner.session.journal import store
from netrunner.ui.plain.console import as_argument
from tests.career.samples import shortest
from tests.cli.driving import finish, netrunner, start
from tests.copies import ROOT
from tests.session.racing.samples import friends_run

EVERYWHERE = {
    "os": "O_WRONLY PathLike SEEK_END _exit cpu_count devnull dup2 environ fsdecode fsencode fstat fsync getpid "
    "open path pathsep stat_result strerror utime",
    "signal": "SIGINT SIG_DFL SIG_IGN getsignal signal",
}
POSIX_ONLY = {"fcntl", "grp", "pty", "pwd", "resource", "select", "termios", "tty"}
REFUSED_NAME = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)', re.IGNORECASE)


def faults_in(source):
    tree = ast.parse(source)
    for branch in (each for each in tree.body if isinstance(each, ast.If)):
        branch.orelse = [] if ast.unparse(branch.test) == "sys.platform == 'win32'" else branch.orelse
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
            yield from POSIX_ONLY.intersection(modules)
        elif isinstance(node, ast.Attribute) and (known := EVERYWHERE.get(module := getattr(node.value, "id", ""))):
            if node.attr not in known.split() and f'hasattr({module}, "{node.attr}")' not in source:
                yield f"{module}.{node.attr}"
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("read_text", "write_text"):
            yield from [] if "encoding" in (each.arg for each in node.keywords) else [node.func.attr]


def test_the_game_calls_nothing_that_only_posix_has_and_names_every_encoding():
    assert sorted(faults_in("import fcntl\nos.fork()\npath.read_text()")) == ["fcntl", "os.fork", "read_text"]
    sources = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("netrunner/**/*.py")}
    assert [(path, fault) for path, source in sources.items() for fault in faults_in(source)] == []


def assert_windows_takes(paths):
    assert [path for path in paths if path.is_symlink() or REFUSED_NAME.search(path.name)] == []
    assert len(set(map(PureWindowsPath, paths))) == len(paths)


def test_a_checkout_needs_no_link_and_no_name_that_windows_refuses():
    assert_windows_takes([path for top in ("netrunner", "assets", "saves") for path in (ROOT / top).rglob("*")])


@pytest.mark.parametrize("name", ["con.x", 'a:b*"?', "夜 ."])
def test_the_game_makes_no_name_that_windows_refuses(name, home, tmp_path):
    netrunner("career", "--seed=tests", typed=["module neon", *shortest()])
    assert netrunner("records", "--add", friends_run(tmp_path), "--name", name).out.count(f"  {name}\n") > 0
    assert_windows_takes(list(home.rglob("*")))


def test_on_windows_the_lock_is_on_no_byte_of_the_save(tmp_path, monkeypatch):
    places = []
    with FileIO(tmp_path / "save", "x") as file, monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setitem(sys.modules, "msvcrt", msvcrt := Mock(locking=lambda *_: places.append(file.tell())))
        assert folders.lock(file, wait=False)
        msvcrt.locking = Mock(side_effect=PermissionError)
        assert not folders.lock(file, wait=False)
        assert as_argument(r"C:\My saves\a") == r'"C:\My saves\a"'
    assert places[0] > store.MAX_BYTES


def test_a_scenario_is_printed_in_utf_8_whatever_the_code_page():
    asked = "net", "--seed=夜 café", "--format=toml"
    assert finish(start(*asked, env={"PYTHONIOENCODING": "cp1252"})).out == netrunner(*asked).out


def test_workers_that_are_spawned_give_what_one_process_does():
    program = "import multiprocessing as m; m.set_start_method('spawn'); from netrunner.cli import main; main()"
    asked = "sim", "--bot=novice", "--seeds=1-2", "--json"
    spawned = subprocess.check_output([sys.executable, "-c", program, *asked, "--jobs=2"], text=True, timeout=60)
    assert spawned == netrunner(*asked, "--jobs=1").out
