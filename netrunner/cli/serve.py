"""The command that plays in a browser."""

import errno
import os
import socket
from importlib.util import find_spec

import click

from netrunner.cli.options import UnusableError, given_settings, screen_options
from netrunner.cli.output import echo, warn


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, show_default=True, metavar="N", help="0 takes any free one."
)
@screen_options
def serve(port: int) -> None:
    if find_spec("textual_serve") is None:
        raise UnusableError('This needs the `serve` extra. In the folder of the source, run: pip install ".[serve]"')
    from netrunner.ui.web import origins, server

    def announce() -> None:
        echo(origins.address(listener.getsockname()[1]))
        warn("Open that address in a browser. Ctrl+C here saves and stops.")

    arguments = [f"--{name}" if value is True else f"--{name}={value}" for name, value in given_settings().items()]
    with _listen(origins.LOOPBACK, port) as listener:
        server.serve(listener, arguments, announce, warn)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise UnusableError(f"Port {port} {why}. Choose another with --port.") from None
