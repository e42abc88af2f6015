"""`netrunner serve`, as a client of its websocket sees it."""

import asyncio
import os
import signal
import socket
import sys

import pytest
from aiohttp import ClientSession, WSServerHandshakeError

from tests.cli.driving import finish, netrunner
from tests.ui.web.servers import PATIENCE_S, is_locked, is_running, run_in_play, serving, until

BUG = """
from netrunner.session.game import Game
Game.start = lambda *_: {}["planted"]
"""


@pytest.fixture
async def client():
    async with ClientSession() as session:
        yield session


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


async def open_tab(client, server):
    """Returns once the game has drawn something."""
    tab = await client.ws_connect(f"{server.address}/play?width=100&height=30", origin=server.address)
    while b"\x1b[0m" not in await tab.receive_bytes(timeout=PATIENCE_S):
        pass
    return tab


async def start_run(client, server, home):
    tab = await open_tab(client, server)
    await tab.send_json(["stdin", "\r"])
    return tab, await until(lambda: run_in_play(home))


async def rest_of(tab):
    async with asyncio.timeout(PATIENCE_S):
        return b"".join([message.data async for message in tab]).decode()


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    assert netrunner("serve").is_refusal('pip install ".[serve]"')


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_a_port_out_of_range_is_refused(port):
    assert netrunner("serve", f"--port={port}").is_refusal("--port")


def test_a_port_in_use_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert netrunner("serve", "--port", port).is_refusal(f"Port {port} is in use")


def test_it_listens_on_loopback_only(monkeypatch):
    hosts = []
    monkeypatch.setattr("netrunner.ui.web.server.serve", lambda listener, *_: hosts.append(listener.getsockname()[0]))
    assert (netrunner("serve", "--port=0").status, hosts) == (0, ["127.0.0.1"])


async def test_it_answers_its_own_page_and_no_other(client, server):
    async def status(path, **headers):
        async with client.get(server.address + path, headers=headers) as response:
            assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
            return response.status

    async def is_refused(**headers):
        with pytest.raises(WSServerHandshakeError) as refusal:
            await client.ws_connect(f"{server.address}/play", headers=headers)
        return refusal.value.status == 403

    own, rebound = f"localhost:{server.port}", f"elsewhere.invalid:{server.port}"
    strangers = [
        {"Host": rebound},
        {"Host": rebound, "Origin": f"http://{rebound}"},
        {"Host": rebound, "Origin": server.address},
        {"Host": f"localhost.{rebound}"},
        {"Origin": f"http://{rebound}"},
        {"Origin": f"http://127.0.0.1:{server.port + 1}"},
        {"Origin": "null"},
    ]
    for path in ("/", "/page.js", "/static/js/textual.js"):
        assert [await status(path), await status(path, Host=own, Origin=f"http://{own}")] == [200, 200]
        assert {await status(path, **headers) for headers in strangers} == {403}
    assert all([await is_refused(**headers) for headers in (*strangers, {})])
    assert server.game_ids() == []


async def test_a_game_has_the_options_and_nothing_of_the_servers_terminal(client, tmp_path):
    terminal = {"TERM": "linux", "LC_ALL": "C", "NO_COLOR": "1"}
    with serving(tmp_path, "--module=castle", "--ascii", env=terminal) as server:
        await open_tab(client, server)
        assert [game[1:] for game in server.noted("game")] == [["castle", True, False, False]]
        assert (server.noted("size")[0], server.noted("blur")) == ([100, 30], [])


async def test_input_is_guarded_and_ctrl_z_stops_nothing(client, server):
    tab = await open_tab(client, server)
    for typed in ("\x1b[120~", "\x1b]11;rgb:0/0/0\x07", "\x1b[", "B", "\x1a", "\x1b[A"):
        await tab.send_json(["stdin", typed])
    await until(lambda: "up" in server.noted("key"))
    assert [key for key in server.noted("key") if key != "ctrl+z"] == ["down", "up"]
    assert (await server.stop()).status == 0


async def test_a_closed_tab_frees_its_save_before_the_next_game_starts(client, server, home):
    tab, save = await start_run(client, server, home)
    assert is_locked(save)
    await tab.close()
    await open_tab(client, server)
    assert not is_locked(save)
    assert list(map(is_running, server.game_ids())) == [False, True]


@pytest.mark.parametrize(
    ("number", "kill"), [(signal.SIGINT, os.killpg), (signal.SIGTERM, os.kill)], ids=["ctrl+c", "sigterm"]
)
async def test_a_signal_saves_and_leaves_no_game_running(number, kill, client, server, home):
    tab, save = await start_run(client, server, home)
    kill(server.process.pid, number)
    shown, ran = await asyncio.gather(rest_of(tab), asyncio.to_thread(finish, server.process))
    saved = f"Saved. Go on with: netrunner resume {save}"
    assert (ran.status, ran.err.splitlines()[1:], shown.endswith(saved)) == (0, [saved], True)
    assert (is_locked(save), *map(is_running, server.game_ids())) == (False, False)


async def test_a_game_ends_when_its_server_is_killed(client, server, home):
    _, save = await start_run(client, server, home)
    await server.stop(signal.SIGKILL)
    await until(lambda: not any(map(is_running, server.game_ids())))
    assert (is_locked(save), (home / "reports").exists()) == (False, False)


async def test_a_bug_is_reported_on_the_page_and_on_standard_error(client, tmp_path, home):
    with serving(tmp_path, plant=BUG) as server:
        tab = await open_tab(client, server)
        await tab.send_json(["stdin", "\r"])
        shown, ran = await rest_of(tab), await server.stop()
    (report,) = (home / "reports").iterdir()
    (notice,) = ran.err.splitlines()[1:]
    assert "KeyError: 'planted'" in report.read_text()
    assert (notice.startswith("Netrunner hit a bug."), str(report) in notice, shown.endswith(notice)) == (True,) * 3
