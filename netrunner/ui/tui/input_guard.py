"""Guards terminal input, so that only a key that the player meant acts.

`InputParser` decides which bytes are keys. `guards.py` then decides which keys and clicks count. This is the one module
that may use Textual's private names.
"""

import os
import re
import sys
from codecs import getincrementaldecoder
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import Any

from textual import events
from textual._keyboard_protocol import FUNCTIONAL_KEYS, MODIFIER_FUNCTIONAL_KEYS
from textual._parser import Parser
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.app import App, SuspendNotSupported
from textual.driver import Driver
from textual.drivers import web_driver
from textual.keys import _character_to_key
from textual.message import Message
from textual.widget import Widget
from textual.worker import WorkerFailed

from netrunner.ui.web.environment import is_served

ESCAPE_S = 0.1
"""A key this soon after Esc cannot be told from an Alt chord, and is dropped."""
SEQUENCE_S = 1.0
"""After this much silence in the middle of a sequence, a lone character is a key and no part of it."""
REPEAT_GAP_S = (0.005, 0.1)
"""Between the repeats of a held key. Anything quicker is a burst of keys typed ahead."""

_ESC = "\x1b"
_LONGEST_SEQUENCE = 32
"""Textual replays a longer one as keys."""
_LONGEST_KEPT = 1 << 16
"""Of a paste or a reply that is still arriving. No field takes nearly as much."""
_SEQUENCE = re.compile(
    r"""\x1b(?:
        \[200~ .*? (?: (?P<paste>\x1b\[201~) | (?P<open_paste>\Z) )
      | (?P<whole> \[M[^\x01-\x1f]{3} | N[ -~] | \[\[[A-E] | \[\d+\$ | \[(?![M\[])[ -?]*[@-~] | O[\d;]*[@-~] )
      | (?: \]\d | P[>!$+=\d] | _[A-Za-z] | [X^] ) [^\x03\x07\x1b]* (?: \x07 | \x1b\\ | (?P<open_reply>\x1b?\Z) | )
      | (?: \[M[^\x01-\x1f]{0,2} | [\]P_N] | \[\[ | \[[ -?]* | O[\d;]* ) (?P<open>\Z)?
      | (?P<escape>)
    )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
"""A paste; a key or a mouse report; a reply that is a string; the start of a key or report; or Esc alone."""
_RARE_OPENERS = ("X", "^", "N")
"""Terminals hardly ever start a sequence with these, so one that comes alone after Esc was typed."""
_FUNCTION_KEY = re.compile(r"\x1b\[(\d*)[\d:;]*([~A-FHPQRS])")
_SGR_MOUSE = re.compile(r"\x1b\[<(\d+);")
_FIRST_EXTRA_BUTTON = 128
_NOT_KEYS = {*MODIFIER_FUNCTIONAL_KEYS, "caps_lock", "num_lock", "scroll_lock"}
_ALWAYS_KEYS = "\x03\x1a"
"""Ctrl+C and Ctrl+Z work straight after Esc too."""


class RepeatedKey(events.Key):
    """A key that came so soon after the same key that it must be held down."""


class InputParser:
    """Stands in front of Textual's parser, which replays as keys any sequence that is late, broken or unknown."""

    def __init__(self, debug: bool = False, clock: Callable[[], float] = monotonic) -> None:
        self._textual, self._clock = XTermParser(debug), clock
        self._pending = ""
        """A sequence that has begun and not ended."""
        self._is_escape_sent = False
        """The Esc that is pending has gone out as a key. It may still turn out to have begun a sequence."""
        self._fed_at = self._key_at = 0.0
        self._key = ""

    @property
    def owes_escape(self) -> bool:
        return self._pending == _ESC and not self._is_escape_sent

    def feed(self, data: str) -> Iterator[Message]:
        """Bytes that are not UTF-8 come as lone surrogates, since an old-style mouse report counts them."""
        yield from self.tick()
        now = self._clock()
        is_typed_after_escape = self._is_escape_sent and data in _RARE_OPENERS
        if is_typed_after_escape or (now - self._fed_at > SEQUENCE_S and len(data) == 1):
            self._pending, self._is_escape_sent = "", False
        text, self._pending, self._fed_at = self._pending + data, "", now
        place = 0
        while place < len(text):
            if found := _SEQUENCE.match(text, place):
                place = found.end()
                if found.lastgroup == "escape" and not self._is_escape_sent and place < len(text):
                    place += text[place] not in _ESC + _ALWAYS_KEYS
                yield from self._sequence(found)
            else:
                yield from self._parsed(text[place])
                place += 1

    def tick(self) -> Iterator[Message]:
        if self.owes_escape and self._clock() - self._fed_at >= ESCAPE_S:
            self._is_escape_sent = True
            yield self._noted(events.Key("escape", _ESC))

    def _sequence(self, found: re.Match[str]) -> Iterator[Message]:
        text, kind, was_sent = found[0], found.lastgroup or "broken", self._is_escape_sent
        self._is_escape_sent = False
        if kind.startswith("open") or (kind == "escape" and found.end() == len(found.string)):
            ending = len(BRACKETED_PASTE_END)
            self._pending = text[:-ending][:_LONGEST_KEPT] + text[-ending:]
        elif kind == "escape" and not was_sent:
            yield self._noted(events.Key("escape", _ESC))
        elif kind == "paste":
            pasted = text.removeprefix(BRACKETED_PASTE_START).removesuffix(BRACKETED_PASTE_END)
            yield events.Paste(pasted.encode(errors="replace").decode())
        elif kind == "whole" and _is_known(text):
            yield from self._parsed(text)

    def _parsed(self, text: str) -> Iterator[Message]:
        """One character, or one whole sequence."""
        messages: list[Message] = []
        # A lone surrogate cannot be encoded, and a number in a sequence may be out of any range.
        with suppress(ValueError, ArithmeticError):
            messages = list(self._textual.feed(text.encode().decode()))
        if len(messages) != 1:
            # Textual's parser has not understood, and is waiting for more.
            Parser.__init__(self._textual)
        elif not isinstance(message := messages[0], events.Key):
            yield message
        elif message.key.rpartition("+")[2] not in _NOT_KEYS:
            yield self._noted(message)

    def _noted(self, key: events.Key) -> events.Key:
        is_repeat = key.key == self._key and REPEAT_GAP_S[0] < self._fed_at - self._key_at <= REPEAT_GAP_S[1]
        self._key, self._key_at = key.key, self._fed_at
        return RepeatedKey(key.key, key.character) if is_repeat else key


def _is_known(sequence: str) -> bool:
    """False for what Textual would misread: `ESC [ 120 ~` as `x`, or a mouse's Back button as its left one."""
    if len(sequence) > _LONGEST_SEQUENCE:
        return False
    if key := _FUNCTION_KEY.fullmatch(sequence):
        return f"{key[1] or 1}{key[2]}" in FUNCTIONAL_KEYS
    mouse = _SGR_MOUSE.match(sequence)
    return mouse is None or int(mouse[1]) < _FIRST_EXTRA_BUTTON


class GuardedApp(App[None], inherit_bindings=False):
    """An app that reads the terminal through `InputParser`, and keeps a bug for the command line to report."""

    def __init__(self) -> None:
        super().__init__(driver_class())
        # No page has tooltips, so none need wait for their widget.
        self._disable_tooltips = True
        self.bug: BaseException | None = None

    @property
    def is_exiting(self) -> bool:
        return self._exit

    def fail(self, error: BaseException) -> None:
        self.bug = self.bug or (error.error if isinstance(error, WorkerFailed) else error)
        self.exit()

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own handler prints a traceback.
        self.fail(error)


def textual_key(key: str) -> str:
    """Textual's name for a key of the settings: `full_stop` for `.`."""
    return _character_to_key(key) if len(key) == 1 else key


def forward(event: events.Event, widget: Widget) -> None:
    """Gives a widget an event that no binding may take first."""
    widget._forward_event(event)


async def run_widget_binding(app: App[Any], key: str) -> bool:
    """Runs what the widget in focus, or one around it, binds to a key. Returns whether any did."""
    return await app._check_bindings(key)


class _GuardedWebDriver(web_driver.WebDriver):
    def start_application_mode(self) -> None:
        # Its input thread makes a parser by this name, and has no hook for another.
        web_driver.XTermParser = InputParser  # type: ignore[attr-defined, assignment]
        # It expects a page that waits for a click, and would start with no widget in focus.
        self._app.disable_messages(events.AppBlur)
        super().start_application_mode()

    def run_input_thread(self) -> None:
        super().run_input_thread()
        if not self.exit_event.is_set():
            # The server has gone, perhaps with no signal.
            self._loop.call_soon_threadsafe(self._app.exit)


def driver_class() -> type[Driver]:
    return _GuardedWebDriver if is_served() else _terminal_driver_class()


if sys.platform == "win32":

    def _terminal_driver_class() -> type[Driver]:
        from textual.drivers import win32
        from textual.drivers.windows_driver import WindowsDriver

        # Its input thread makes a parser by this name, and has no hook for another.
        win32.XTermParser = InputParser  # type: ignore[misc, assignment]
        return WindowsDriver

    def suspend(app: App[Any]) -> None:
        """Windows has no job control."""

else:
    import select
    import signal

    from textual.drivers.linux_driver import LinuxDriver

    class _GuardedDriver(LinuxDriver):
        _KITTY_FLAGS = re.compile(r"\x1b\[[<>]\d*u")

        def write(self, data: str) -> None:
            # Under the kitty keyboard flags, Ctrl+C follows the keyboard's layout, and is lost on a Cyrillic one.
            if not self._KITTY_FLAGS.fullmatch(data):
                super().write(data)

        def run_input_thread(self) -> None:
            parser, decode = InputParser(), getincrementaldecoder("utf-8")("surrogateescape").decode
            while not self.exit_event.is_set():
                if not select.select([self.fileno], [], [], ESCAPE_S / 4 if parser.owes_escape else ESCAPE_S)[0]:
                    messages = parser.tick()
                elif data := self._read():
                    messages = parser.feed(decode(data))
                else:
                    # The terminal has gone, perhaps with no signal.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                for message in messages:
                    self.process_message(message)

        def _read(self) -> bytes:
            with suppress(OSError):
                return os.read(self.fileno, 4096)
            return b""

    def _terminal_driver_class() -> type[Driver]:
        return _GuardedDriver

    def suspend(app: App[Any]) -> None:
        """Stops the whole job, as the terminal would, so that the shell comes back from under a launcher too."""
        with suppress(SuspendNotSupported), app.suspend():
            os.killpg(0, signal.SIGSTOP)
