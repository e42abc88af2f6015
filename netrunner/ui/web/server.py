"""Serves the page, and a game to each tab that opens it."""

import asyncio
import logging
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.typedefs import Handler
from textual_serve.server import to_int

from netrunner import content
from netrunner.ui.web import origins
from netrunner.ui.web.tab import Tab

_PAGE_FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_CLOSING_S = 1
"""How long a tab has to agree that its websocket is closed."""


class Tabs:
    def __init__(self, arguments: Sequence[str], warn: Callable[[str], None]) -> None:
        self._arguments, self._warn = arguments, warn
        self._open = set[Tab]()
        self._closing = set[asyncio.Task[None]]()
        self._is_stopping = False

    async def play(self, request: web.Request) -> web.WebSocketResponse:
        # Compression would only add delay, on loopback.
        websocket = web.WebSocketResponse(timeout=_CLOSING_S, compress=False)
        await websocket.prepare(request)
        # A tab that is reloaded must find its save unlocked.
        await asyncio.gather(*self._closing)
        with TemporaryDirectory() as folder:
            tab = Tab(websocket, self._arguments, Path(folder, "errors"), self._warn)
            await tab.start(to_int(request.query.get("width", ""), 80), to_int(request.query.get("height", ""), 24))
            self._open.add(tab)
            try:
                if not self._is_stopping:
                    await tab.relay_input()
            finally:
                self._open.remove(tab)
                self._closing.add(closing := asyncio.create_task(tab.stop()))
                closing.add_done_callback(self._closing.remove)
                await closing
        return websocket

    async def close_all(self, _app: web.Application) -> None:
        self._is_stopping = True
        await asyncio.gather(*(tab.ask_to_quit() for tab in self._open))


def serve(
    listener: socket, arguments: Sequence[str], announce: Callable[[], None], warn: Callable[[str], None]
) -> None:
    """Returns after Ctrl+C or SIGTERM, once every game has ended. Each is started with `arguments`."""
    # NO_COLOR describes the server's terminal, and the games would inherit it.
    os.environ.pop("NO_COLOR", None)
    # A game that fails to start says why itself.
    logging.getLogger("textual-serve").disabled = True
    # asyncio warns of a game that it reaps just after the loop has closed.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    tabs = Tabs(arguments, warn)
    app = web.Application(middlewares=[origins.own_origin_only(listener.getsockname()[1])])
    app.add_routes(web.get(path, _page_file(*file)) for path, file in _PAGE_FILES.items())
    app.add_routes([web.get("/play", tabs.play), web.static("/static", str(files("textual_serve") / "static"))])
    app.on_response_prepare.append(origins.add_headers)
    app.on_shutdown.append(tabs.close_all)
    # A second signal cuts the wait short. The games then end by themselves, since their input has closed.
    with suppress(web.GracefulExit):
        web.run_app(app, sock=listener, print=lambda _banner: announce())


def _page_file(name: str, content_type: str) -> Handler:
    text = content.asset_text(f"web/{name}")

    async def send(request: web.Request) -> web.Response:
        if request.query_string:
            # textual-serve's script obeys the page's query: `ping` has it fetch any address.
            raise web.HTTPFound(request.path)
        return web.Response(text=text, content_type=content_type)

    return send
