"""Reads TOML that people write into typed values. Each complaint gives the place, and the cure if there is one."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints
from unicodedata import normalize

import tomli
from attrs import NOTHING, fields, frozen, has

from netrunner.content import toml_syntax
from netrunner.core.text import one_line
from netrunner.protocol.actions import MAX_TEXT, as_name

T = TypeVar("T")

MAX_BYTES = 4 * 1024 * 1024
LONGEST_NAME = 60
_MOST_LISTED, _LONGEST_QUOTED = 12, 40
_TOO_LARGE = f"it is larger than {MAX_BYTES // 2**20} MB, the limit for a TOML file."
_TYPES = {bool: "true or false", int: "a whole number", str: "text in quotes", list: "a list in [ ]", dict: "a table"}


class BadFileError(Exception):
    def __init__(self, place: str, problem: str) -> None:
        super().__init__(place, problem)
        self.place, self.problem = place, problem

    def __str__(self) -> str:
        return one_line(f"{self.place}: {self.problem}" if self.place else self.problem)


class UnreadableError(BadFileError):
    pass


class PastLimitError(BadFileError):
    """Something in the file is too large, too long or too many."""


@frozen
class Between:
    least: int
    most: int


@frozen
class Among:
    words: Callable[[], Iterable[str]]


class InContext(NamedTuple):
    """Goes after `Among`, where a later check allows only some of the words."""

    suggests: Callable[[str], object] | None = None
    """Picks the words to suggest. With None, any word is let by, and the later check makes the suggestion."""


@frozen
class Checked:
    read: Callable[[str], str]
    """Gives the text as it is to be kept, or raises ValueError with the cure."""


Name: TypeAlias = Annotated[str, "name"]
"""Its letter case does not matter, and a space is a hyphen."""


def text_of(path: Path) -> str:
    too_big = PastLimitError("", _TOO_LARGE)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_big
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError("", f"{error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadFileError("", "it is not UTF-8 text. Save it again as UTF-8.") from None
    if len(text) > MAX_BYTES:
        raise too_big
    return text


@lru_cache(maxsize=1)
def toml_of(text: str) -> dict[str, Any]:
    """The data is shared, and must not be changed."""
    # The size is checked here too, since a scenario's text also comes out of saves.
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise PastLimitError("", _TOO_LARGE)
    if limit := toml_syntax.excess_nesting(text):
        raise PastLimitError("", f"it is nested too deeply. The limit is {limit}.")
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise BadFileError("", f"it is not valid TOML: {error}. {toml_syntax.cause_of(error)}".rstrip()) from None
    except ValueError:
        # Python refuses to convert it, and tomli passes that on.
        raise PastLimitError("", "it has a number with thousands of digits. Shorten it.") from None


def parse(text: str, shape: type[T]) -> T:
    data = toml_of(text)
    if not data and _needed(shape):
        raise BadFileError("", f"it is empty. It needs at least {' and '.join(f'`{key}`' for key in _needed(shape))}.")
    value: T = _read(data, shape, "")
    return value


def keys_known(data: dict[str, Any], shape: type) -> int:
    """How many of a file's outermost keys are those of that shape."""
    return sum(_as_key(key) in _shapes(shape) for key in data if len(key) <= MAX_TEXT)


def check_format(found: int, newest: int) -> None:
    if found > newest:
        raise BadFileError("format", f"it is of format {found}, and this release reads up to {newest}. Upgrade.")


def unknown(place: str, word: str, sort: str, known: Iterable[str]) -> BadFileError:
    words = list(known)
    if nearest := get_close_matches(normalize("NFKC", word).casefold(), words, n=1):
        cure = f"Did you mean `{nearest[0]}`?"
    else:
        more = ", …" if len(words) > _MOST_LISTED else ""
        cure = f"Choose from {', '.join(words[:_MOST_LISTED])}{more}." if words else "Add one."
    return BadFileError(place, f"there is no {sort} `{word[:_LONGEST_QUOTED]}`. {cure}")


def _read(value: Any, shape: Any, place: str) -> Any:
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        # Where a list of texts is wanted, one may stand alone.
        return _read([value] if str in parts[1:] and isinstance(value, str) else value, parts[0], place)
    if origin is Literal:
        return _word(value, parts, place)
    if origin is Annotated:
        return _bounded(value, place, *parts[1:])
    if origin is tuple:
        items = enumerate(_typed(value, list, place), start=1)
        return tuple(_read(item, parts[0], f"{place}[{number}]") for number, item in items)
    if origin is dict:
        return _entries(_typed(value, dict, place), parts[0], parts[1], place)
    if has(shape):
        return _table(_typed(value, dict, place), shape, place)
    return _text(value, place, MAX_TEXT) if shape is str else _typed(value, shape, place)


def _typed(value: Any, kind: type, place: str) -> Any:
    if type(value) is not kind:
        raise BadFileError(place, f"expected {_TYPES[kind]}, and found {_described(value)}.")
    return value


def _described(value: object) -> str:
    # Python will not write out a number of thousands of digits.
    is_huge = isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTED
    return _TYPES[type(value)] if is_huge or isinstance(value, list | dict | str) else f"`{value}`"


def _text(value: Any, place: str, longest: int) -> str:
    if len(_typed(value, str, place)) > longest:
        raise PastLimitError(place, f"this is too long. Keep it to {longest:,} characters.")
    return one_line(value)


def _bounded(value: Any, place: str, bound: object, context: InContext | None = None) -> Any:
    suggests = context.suggests if context else bool
    if isinstance(bound, Among) and suggests is not None:
        return _word(value, bound.words(), place, suggests)
    if isinstance(bound, Checked):
        try:
            return bound.read(_text(value, place, MAX_TEXT))
        except ValueError as error:
            raise BadFileError(place, str(error)) from None
    if isinstance(bound, Between):
        if not bound.least <= _typed(value, int, place) <= bound.most:
            raise BadFileError(place, f"give a number from {bound.least:,} to {bound.most:,}.")
        return value
    name = as_name(_text(value, place, LONGEST_NAME))
    if not name or "+" in name:
        raise BadFileError(place, "a name cannot be empty, or hold a `+`, which chains actions.")
    return name


def _word(value: Any, known: Iterable[str], place: str, suggests: Callable[[str], object] = bool) -> str:
    word = as_name(_text(value, place, MAX_TEXT)).replace("_", "-")
    words = {each.replace("_", "-"): each for each in known}
    if word not in words:
        raise unknown(place, word, "such choice as", filter(suggests, words.values()))
    return words[word]


def _entries(table: dict[str, Any], key_shape: Any, shape: Any, place: str) -> dict[str, Any]:
    """An entry with a label has its key, as typed, for a default."""
    entries: dict[str, Any] = {}
    for typed, value in _merged(table.items(), place).items():
        inner = _within(place, typed)
        name = _read(typed, key_shape, inner)
        if has(shape) and "label" in _shapes(shape):
            value = _merged(_typed(value, dict, inner).items(), inner)
            value = value if "label" in map(_as_key, value) else {**value, "label": typed}
        entries[name] = _read(value, shape, inner)
    return entries


def _table(table: dict[str, Any], shape: Any, place: str) -> Any:
    shapes, given = _shapes(shape), dict[str, Any]()
    for typed, value in _merged(table.items(), place).items():
        key, inner = _as_key(typed), _within(place, typed)
        if key not in shapes:
            raise unknown(inner, typed, "key", shapes)
        given[key] = _read(value, shapes[key], inner)
    for key in _needed(shape):
        if key not in given:
            raise BadFileError(_within(place, key), "this is missing. Add it.")
    return shape(**{each.name: given[key_of(each.name)] for each in fields(shape) if key_of(each.name) in given})


def _merged(pairs: Iterable[tuple[str, Any]], place: str) -> dict[str, Any]:
    """To TOML, `[Systems.a]` and `[systems.b]` are in two tables. Here they are in one."""
    spellings = dict[str, list[tuple[str, Any]]]()
    for typed, value in pairs:
        name = as_name(_text(typed, _within(place, typed), MAX_TEXT))
        same = spellings.setdefault(name, [])
        if same and not (isinstance(value, dict) and isinstance(same[0][1], dict)):
            raise BadFileError(_within(place, typed), "this is given twice, letter case aside. Remove one.")
        same.append((typed, value))
    table = {}
    for same in spellings.values():
        key, value = same[0]
        inner = (pair for _, each in same for pair in each.items())
        table[key] = _merged(inner, _within(place, key)) if len(same) > 1 else value
    return table


def _as_key(typed: str) -> str:
    return as_name(typed).replace("-", "_")


def key_of(field: str) -> str:
    """A key that is a word of Python's has a field with an underscore after it."""
    return field.rstrip("_")


@cache
def _shapes(shape: Any) -> dict[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    return {key_of(each.name): hints[each.name] for each in fields(shape)}


def _needed(shape: Any) -> list[str]:
    return [key_of(each.name) for each in fields(shape) if each.default is NOTHING]


def _within(place: str, key: str) -> str:
    return ".".join(filter(None, (place, key[:LONGEST_NAME])))
