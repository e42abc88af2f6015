"""`netrunner serve` in a real headless browser."""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as OtherSite
from playwright.async_api import async_playwright

from tests.ui.web.servers import PATIENCE_S, is_locked, is_running, run_in_play, serving, until, waits_in

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# So that the browser's own errands look up no name.
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

pytestmark = pytest.mark.skipif(
    not BROWSER and not os.environ.get("NETRUNNER_TESTS_NEED_BROWSER"), reason="No Chromium or Chrome is on the PATH."
)


@pytest.fixture
async def browser():
    assert BROWSER, "No Chromium or Chrome is on the PATH."
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=BROWSER, args=[OFFLINE])
        context = await launched.new_context(viewport={"width": 1200, "height": 800})
        context.set_default_timeout(1000 * PATIENCE_S)
        yield context
        await launched.close()


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


async def visit(page, address):
    await page.goto(address)
    await page.wait_for_selector("body.-first-byte")
    return page


async def wait_turns(page, save, in_all):
    """The input guard may drop a key that comes hard on the last, so it is the journal that counts."""
    await until(lambda: waits_in(save) >= in_all, meanwhile=lambda: page.keyboard.press("w"))


async def test_it_plays_with_no_click_and_asks_no_other_host_for_anything(browser, server, home):
    page, asked, complaints = await browser.new_page(), [], []
    browser.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda websocket: asked.append(websocket.url))
    # What the page's own policy blocks is never requested, but it shows here.
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", complaints.append)

    await visit(page, f"{server.address}/?ping=http://elsewhere.invalid")
    await page.keyboard.press("Enter")
    save = await until(lambda: run_in_play(home))
    # Enter twice over could be taken for a held key.
    await page.keyboard.type("w\n")
    await wait_turns(page, save, 3)
    assert complaints == []

    before = save.read_bytes()
    second = await visit(await browser.new_page(), f"http://localhost:{server.port}")
    for key in ("Enter", "Control+c"):
        await second.keyboard.press(key)
    await second.get_by_text("Play again").wait_for()
    assert (save.read_bytes().startswith(before), is_locked(save)) == (True, True)

    await page.bring_to_front()
    await visit(page, server.address)
    await page.keyboard.press("Enter")
    await wait_turns(page, save, waits_in(save) + 1)

    await page.close()
    await until(lambda: not any(map(is_running, server.game_ids())))
    assert not is_locked(save)
    assert {urlsplit(url).netloc for url in asked} == {f"127.0.0.1:{server.port}", f"localhost:{server.port}"}
    assert {"http", "ws"} == {urlsplit(url).scheme for url in asked}


async def test_it_fills_the_window_and_shares_the_clipboard(browser, server):
    await browser.grant_permissions(["clipboard-read", "clipboard-write"])
    page = await visit(await browser.new_page(), server.address)
    for width, height in ((1500, 900), (900, 600)):
        before = server.noted("size")[-1]
        await page.set_viewport_size({"width": width, "height": height})
        await until(lambda before=before: server.noted("size")[-1] != before)
        (columns, rows), box = server.noted("size")[-1], await page.locator(".xterm-screen").bounding_box()
        assert 0 <= width - box["width"] < box["width"] / columns
        assert 0 <= height - box["height"] < box["height"] / rows

    await page.evaluate("navigator.clipboard.writeText('café')")
    await page.keyboard.press("ControlOrMeta+v")
    copied = []

    async def read_clipboard():
        copied.append(await page.evaluate("navigator.clipboard.readText()"))

    await until(lambda: "CAFÉ" in copied, meanwhile=read_clipboard)


async def test_another_site_can_neither_frame_it_nor_drive_it(browser, server):
    async def framing_page(_request):
        return web.Response(text=f'<iframe src="{server.address}"></iframe>', content_type="text/html")

    site = web.Application()
    site.router.add_get("/", framing_page)
    async with OtherSite(site) as other:
        page = await browser.new_page()
        await page.goto(str(other.make_url("/")))
        connect = """address => new Promise(done =>
            Object.assign(new WebSocket(address), {onopen: () => done("open"), onerror: () => done("refused")}))"""
        assert await page.evaluate(connect, f"ws://127.0.0.1:{server.port}/play") == "refused"
        assert await page.frames[1].locator("#terminal").count() == 0
        await page.close()
    assert server.game_ids() == []
