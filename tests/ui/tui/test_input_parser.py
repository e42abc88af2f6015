"""Which bytes are keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from netrunner.ui.tui.input_guard import InputParser, RepeatedKey

NOT_KEYS = {
    "mouse motion": "\x1b[<35;12;11M",
    "old-style mouse": "\x1b[MC\udc8e*",
    "old-style mouse, out of range": "\x1b[MC\x001",
    "urxvt mouse": "\x1b[32;12;11M",
    "device attributes": "\x1b[?62;1;4c",
    "secondary attributes": "\x1b[>1;4000;21c",
    "cursor position": "\x1b[12;11R",
    "window size": "\x1b[8;24;80t",
    "mode report": "\x1b[?2026;2$y",
    "kitty flags": "\x1b[?1u",
    "colour, ended by BEL": "\x1b]11;rgb:1111/2222/3333\x07",
    "colour, ended by ST": "\x1b]11;rgb:1111/2222/3333\x1b\\",
    "version": "\x1bP>|xterm(390)\x1b\\",
    "graphics": "\x1b_Gi=1;OK\x1b\\",
    "unknown function key": "\x1b[120~",
    "unknown keypad key": "\x1bOz",
    "long": f"\x1b[{'1;' * 40}x",
    "no such letter": "\x1b[99999999999u",
    "key release": "\x1b[120;1:3u",
    "alt alone": "\x1b[57443;3u",
    "shift alone": "\x1b[57441;2u",
    "caps lock": "\x1b[57358;65u",
    "not UTF-8": "\udcff\udcfe",
}


class Wire:
    def __init__(self):
        self.now, self.messages = 100.0, []
        self._parser = InputParser(clock=lambda: self.now)

    def send(self, *parts):
        """A number is a pause in seconds."""
        for part in parts:
            if isinstance(part, str):
                self.messages += self._parser.feed(part)
            else:
                self.now += part
                self.messages += self._parser.tick()
        return self

    @property
    def keys(self):
        return [each.key for each in self.messages if isinstance(each, events.Key)]


@pytest.mark.parametrize("sequence", NOT_KEYS.values(), ids=list(NOT_KEYS))
def test_what_is_no_key_gives_none_however_it_is_split_and_the_next_key_acts(sequence):
    assert Wire().send(f"j{sequence}k", 1).keys == ["j", "k"]
    for place in range(2, len(sequence)):
        assert Wire().send(sequence[:place], 0.3, sequence[place:], 0.3, "k").keys == ["k"]
    # An Esc that has stood alone cannot be taken back, but what follows it is still no key.
    slowly = [part for letter in sequence for part in (letter, 0.3)]
    assert [key for key in Wire().send(*slowly, "k").keys if key != "escape"] == ["k"]


@pytest.mark.parametrize(
    ("sequence", "key"),
    [("\x1b[A", "up"), ("\x1bOB", "down"), ("\x1b[5~", "pageup"), ("\x1b[Z", "shift+tab"), ("\x1b[[A", "f1")],
)
def test_a_key_that_arrives_in_parts_is_one_key(sequence, key):
    assert Wire().send(sequence, 1).keys == Wire().send(sequence[:2], 0.5, sequence[2:], 1).keys == [key]


def test_the_number_pad_and_other_alphabets_type():
    assert Wire().send("\x1bOq\x1bOn\x1bOMé漢").keys == ["1", "full_stop", "enter", "é", "漢"]


def test_the_rest_of_a_sequence_is_dropped_however_late_it_is():
    assert Wire().send("\x1b[<35;", 30, "12;11M").keys == []


@pytest.mark.parametrize("start", ["\x1b[<35;", "\x1b]11;", "\x1b[200~wa", "\x1b[M"])
def test_a_sequence_that_never_ends_does_not_jam_the_keyboard(start):
    assert Wire().send(start, 1.5, "1").keys == ["1"]


@pytest.mark.parametrize("start", ["\x1b", "\x1b[<35;", "\x1b]11;", "\x1b[M"])
def test_ctrl_c_breaks_into_a_sequence(start):
    assert Wire().send(start, "\x03").keys[-1] == "ctrl+c"


@pytest.mark.parametrize("key", ["\r", "x", "1", "\t", "\x7f"])
def test_esc_with_a_key_hard_on_it_is_esc_alone(key):
    assert Wire().send(f"\x1b{key}", 1).keys == Wire().send("\x1b", 0.05, key, 1).keys == ["escape"]
    assert Wire().send("\x1b", 0.15, key).keys == ["escape", *Wire().send(key).keys]


@pytest.mark.parametrize("letter", "XP]_^N")
def test_a_letter_typed_after_esc_swallows_no_later_key(letter):
    assert Wire().send("\x1b", 0.4, letter, 0.4, ".", 0.4, ".").keys[-2:] == ["full_stop"] * 2


@pytest.mark.parametrize("sequence", ["\x1bN1", "\x1bX1.x\x1b\\", "\x1b^1.x\x1b\\"])
def test_a_rare_sequence_that_comes_whole_gives_no_key(sequence):
    assert Wire().send(sequence, 1).keys == []


def test_esc_twice_and_esc_before_an_arrow_are_two_keys():
    assert Wire().send("\x1b\x1b", 1, "\x1b", 1, "\x1b\x1b[A").keys == ["escape"] * 4 + ["up"]


def test_a_paste_is_text_whatever_it_holds_and_however_it_arrives():
    (paste,) = Wire().send("\x1b[200~x\r\x1b[Ay", 0.5, "\udcffz\x1b[2", 0.5, "01~").messages
    assert paste.text == "x\r\x1b[Ay?z"


def test_a_huge_paste_is_cut_short_and_gives_no_key():
    wire = Wire().send("\x1b[200~", *["x" * 4096] * 100, "\x1b[201~k")
    assert wire.keys == ["k"]
    assert 1000 < len(wire.messages[0].text) < 100_000


def test_only_the_usual_buttons_of_a_mouse_are_reported():
    presses = Wire().send("".join(f"\x1b[<{code};5;5M" for code in (0, 1, 2, 128, 129))).messages
    assert [each.button for each in presses] == [1, 2, 3]


def test_repeats_are_told_from_presses_and_from_a_burst():
    wire = Wire().send(".", 0.5, ".", 0.033, ".", 0.033, ".", 0.3, "...", 0.033, "1")
    assert [isinstance(each, RepeatedKey) for each in wire.messages] == [False, False, True, True] + [False] * 4


@given(st.lists(st.text("\x1b\x1b\x1b[[<;:0149MmOPu~]\\\x07\x03x\r\udc80é?$t", min_size=1) | st.floats(0, 2)))
def test_after_any_noise_a_pause_and_a_key_give_that_key(noise):
    assert Wire().send(*noise, 2, "k").keys[-1] == "k"
