"""Keeps other sites that are open in the same browser away from the game."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

LOOPBACK = "127.0.0.1"
_NAMES = (LOOPBACK, "localhost")
_HTTP_PORT = 80
_POLICY = (
    "default-src 'self'",
    # The terminal emulator writes style elements.
    "style-src 'self' 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Another release, or another program, may have this port tomorrow.
    "Cache-Control": "no-cache",
}


def address(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


def own_origin_only(port: int) -> Middleware:
    """Checks `Host` as well as `Origin`: a site that points its own name at loopback sends two that agree."""
    hosts = {name if port == _HTTP_PORT else f"{name}:{port}" for name in _NAMES}

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get(hdrs.HOST, "").lower()
        own = f"http://{host}"
        # A browser may send no origin for a page or its files, but it always sends one for a websocket.
        origin = request.headers.get(hdrs.ORIGIN, None if hdrs.UPGRADE in request.headers else own)
        if host not in hosts or origin != own:
            raise web.HTTPForbidden(text=f"Netrunner answers only its own page, at {address(port)}\n")
        return await handler(request)

    return check


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    """They forbid the page to load anything from elsewhere, and other sites to frame it or load its files."""
    response.headers.update(_HEADERS)
