"""Every word that `check` can suggest at a place is accepted at that place."""

import tomllib
from copy import deepcopy
from typing import Annotated, Literal, get_args, get_origin
from unittest.mock import patch

import pytest
import tomli_w
from attrs import NOTHING, fields, has

from netrunner.ai.run import new_run
from netrunner.content import settings, toml_schema
from netrunner.content.toml_schema import Among, BadFileError, Between, InContext, key_of
from netrunner.netgen.options import RunOptions
from netrunner.netgen.scenario.schema import Scenario
from netrunner.text import themes
from tests.soak.mutator import keys_of, without_none

WRONG = "qqqqq"
NET = """
tier = 3
links = [{ from = "b", to = "c" }]
job = { system = "a", backup = "b", briefed = "c", heading = ["login"], held = ["way"] }
keys.login = { system = "a", opens = "front-door", kept_at = "b" }
keys.way = { system = "b", kind = "address", opens = "c", kept_at = "home" }
opponents.voss = { kind = "sysop", system = "a", area = "floor" }
opponents.kit = { kind = "rival", beside = "b", drop = "c", file = "ledger" }

[systems.a]
links = ["b"]
trusts = ["b"]
ice.bluff = { guise = "alarm" }
ice.disinformation = { lies = ["alarm"] }
ice.alarm = { area = "floor" }
wires = [{ on = "alarm", when = "no-answer", asks = "bluff", alive = "alarm", launch = "alarm" }]

[systems.b]
kind = "public-service"
links = ["home"]
files.memo = { area = "floor", keys = ["login"], clues = ["way"], addresses = ["c"] }
devices.eye = { kind = "camera", about = "a" }

[systems.c]
"""


def suggested(read, data):
    """All the words that the message chooses among, and its place."""
    with patch.object(toml_schema, "get_close_matches", return_value=[]) as nearest:
        error = fault(read, data)
    return (nearest.call_args.args[1] if nearest.called else []), error and error.place


def fault(read, data):
    try:
        read(tomli_w.dumps(data))
    except BadFileError as error:
        return error
    return None


def least(shape):
    """The least value that the shape allows, though the file as a whole may not."""
    shape = without_none(shape)
    origin, parts = get_origin(shape), get_args(shape)
    if has(shape):
        needed = [key_of(each.name) for each in fields(shape) if each.default is NOTHING]
        return {key: least(keys_of(shape)[key]) for key in needed}
    if origin is Annotated and isinstance(parts[1], Among | Between):
        return parts[1].least if isinstance(parts[1], Between) else next(iter(parts[1].words()))
    return parts[0] if origin is Literal else {tuple: [], dict: {}}.get(origin, False if shape is bool else "x")


def blanks(shape, put):
    """For each key and each choice in a shape, a function from a word to a file's data with the word there."""
    shape = without_none(shape)
    origin, parts = get_origin(shape), get_args(shape)
    if has(shape):
        yield lambda word: put(least(shape) | {word: least(keys_of(shape).get(word, bool))})
        for key, inner in keys_of(shape).items():
            yield from blanks(inner, lambda value, key=key: put(least(shape) | {key: value}))
    elif origin is tuple:
        yield from blanks(parts[0], lambda value: put([value]))
    elif origin is dict:
        yield from blanks(parts[0], lambda word: put({word: least(parts[1])}))
        yield from blanks(parts[1], lambda value: put({least(parts[0]): value}))
    elif origin is Literal or (origin is Annotated and isinstance(parts[1], Among) and InContext() not in parts):
        yield put


@pytest.mark.parametrize("shape", [Scenario, themes.Theme, settings.Settings])
def test_each_suggested_key_and_choice_is_read(shape):
    def read(text):
        return toml_schema.parse(text, shape)

    for data_with in blanks(shape, lambda data: data):
        words, place = suggested(read, data_with(WRONG))
        assert words, place
        for word in words:
            error = fault(read, data_with(word))
            assert error is None or "there is no" not in error.problem, (place, word)


def paths(data, path=()):
    if isinstance(data, str):
        yield path
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from paths(value, (*path, key))


def changed(data, path, word):
    data = inner = deepcopy(data)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = word
    return data


@pytest.mark.parametrize("path", list(paths(tomllib.loads(NET))), ids=lambda path: ".".join(map(str, path)))
def test_in_a_whole_scenario_a_suggested_word_is_not_the_next_fault(path):
    """It may call for a change elsewhere, as a rival calls for `beside`."""

    def read(text):
        return new_run(RunOptions.of_scenario(text)).view

    data = tomllib.loads(NET)
    words, place = suggested(read, changed(data, path, WRONG))
    assert words
    faults = {word: fault(read, changed(data, path, word)) for word in words}
    assert {word: str(error) for word, error in faults.items() if error and error.place == place} == {}


def test_each_suggested_name_of_a_key_can_be_bound():
    words, _ = suggested(settings.parse, {"keys": {"quit": WRONG}})
    assert [settings.key_named(word) for word in words] == words != []
