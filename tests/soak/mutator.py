"""Changes a TOML file's data by its declared shape, so that every key, word and bound of the shape comes up."""

from copy import deepcopy
from functools import cache
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import tomli_w
from attrs import NOTHING, fields, has

from netrunner.content.toml_schema import Among, BadFileError, Between, key_of

TEXTS = (
    *(
        "",
        " ",
        "x",
        "Ledger",
        "You",
        "Midtown",
        "café",
        "図書館",
        "می\u200cروم",
        "👩\u200d💻",
        "e\u0301",
        "\u0301",
    ),
    *("[b]x[/]", "{0} {name} {", "%s", 'a"b', "a\\", "\\N &amp; <b>", "\x1b[2J", "a\nb", "\u202eabc", "a — b…"),
    *("ه\u200d", "ß" * 60, "w" * 60, "漢" * 1000, "long word " * 100, "\x01" * 1000),
)
WRONG_VALUES = (-1, 2**70, 1.5, True, "", "no such word", [], [[]], {}, {"x": {}})


class Mutator:
    """`text_for(key, data)` gives a name or a checked text, which a shape alone does not describe."""

    def __init__(self, shape, luck, text_for):
        self.shape, self.luck, self.text_for = shape, luck, text_for
        self._data = {}

    def evolved(self, data, tries, read):
        """Keeps each change after which `read` still accepts the file. Gives the text of the last such file."""
        for _ in range(tries):
            self._data = deepcopy(data)
            self._change(self._data, self.shape, "")
            try:
                read(tomli_w.dumps(self._data))
            except BadFileError:
                continue
            data = self._data
        return tomli_w.dumps(data)

    def _change(self, value, shape, key):
        """Changes one thing, at some depth in a table or a list."""
        luck, shape = self.luck, without_none(shape)
        present = list(value) if isinstance(value, dict) else list(range(len(value)))
        branches = [each for each in present if isinstance(value[each], dict | list)]
        if branches and luck.random() < 0.65:
            slot = luck.choice(branches + ["systems"] * 3 if "job" in branches else branches)
            self._change(value[slot], inner_shape(shape, slot), slot if has(shape) else key)
        elif present and luck.random() < 0.12:
            del value[luck.choice(present)]
        elif present and luck.random() < 0.03:
            value[luck.choice(present)] = deepcopy(luck.choice(WRONG_VALUES))
        elif has(shape):
            slot = luck.choice(list(keys_of(shape)))
            value[slot] = self._invent(keys_of(shape)[slot], slot)
        elif isinstance(value, dict):
            value.update(self._invent(shape, key))
        else:
            value.extend(self._invent(shape, key))

    def _invent(self, shape, key):
        luck, shape = self.luck, without_none(shape)
        origin, parts = get_origin(shape), get_args(shape)
        count = luck.choice([0, 1, 1, 1, 1, 2, 3])
        if origin is tuple:
            return [self._invent(parts[0], key) for _ in range(count)]
        if origin is dict:
            return {self._invent(parts[0], key): self._invent(parts[1], key) for _ in range(count)}
        if has(shape):
            needed = [key_of(each.name) for each in fields(shape) if each.default is NOTHING]
            share = luck.choice([0.05, 0.2, 0.4])
            chosen = [each for each in keys_of(shape) if each in needed or luck.random() < share]
            return {each: self._invent(keys_of(shape)[each], each) for each in chosen}
        return self._leaf(shape, key)

    def _leaf(self, shape, key):
        luck = self.luck
        if get_origin(shape) is Literal:
            return luck.choice(get_args(shape))
        if get_origin(shape) is not Annotated:
            return luck.random() < 0.6 if shape is bool else self.text_for(key, self._data) or luck.choice(TEXTS)
        bound = get_args(shape)[1]
        if isinstance(bound, Among):
            return luck.choice(list(bound.words()))
        if isinstance(bound, Between):
            least, most = bound.least, bound.most
            return luck.choice([least, least, least + 1, most, most + 1, luck.randint(least, min(most, least + 3000))])
        return self.text_for(key, self._data) or luck.choice(TEXTS)


@cache
def keys_of(shape):
    return {key_of(each.name): each.type for each in fields(shape)}


def without_none(shape):
    return get_args(shape)[0] if get_origin(shape) in (Union, UnionType) else shape


def inner_shape(shape, slot):
    if has(shape):
        return keys_of(shape)[slot]
    return get_args(shape)[1 if get_origin(shape) is dict else 0]
