"""Reads TOML that people write into attrs classes, with cattrs. Each error gives the place, and the cure if any.

A field's limits go in its `Annotated` type: `Between`, `Among`, `Checked` or `Name`.
"""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar, cast, get_args, get_origin
from unicodedata import normalize

import tomli
from attrs import NOTHING, fields, frozen, has
from cattrs import ClassValidationError, Converter
from cattrs.dispatch import StructureHook
from cattrs.gen import make_dict_structure_fn, override

from netrunner.content import toml_syntax
from netrunner.core.text import one_line, printable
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


class Drawn(Checked):
    """Its spaces are kept. Other text has one space between words."""


Name: TypeAlias = Annotated[str, "name"]
"""A name in which letter case does not matter, and a space is read as a hyphen."""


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
    """Parses TOML within the limits of size and nesting. The result is cached, and must not be changed."""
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
    required = [f"`{key_of(each.name)}`" for each in fields(cast(Any, shape)) if each.default is NOTHING]
    if required and not data:
        raise BadFileError("", f"it is empty. It needs at least {' and '.join(required)}.")
    try:
        return _converter.structure(data, shape)
    except BadFileError as error:
        raise type(error)(error.place.removeprefix("."), error.problem) from None


def keys_known(data: dict[str, Any], shape: type) -> int:
    """How many of a file's outermost keys are keys of that shape."""
    return sum(_as_key(key) in _keys(shape) for key in data if len(key) <= MAX_TEXT)


def key_of(field: str) -> str:
    """A field's key in a file: `from_` is `from`, which Python reserves."""
    return field.rstrip("_")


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


def _typed(value: Any, kind: type) -> Any:
    if type(value) is kind:
        return value
    # Python will not write out a number of thousands of digits.
    is_huge = isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTED
    found = _TYPES[type(value)] if is_huge or isinstance(value, list | dict | str) else f"`{value}`"
    raise BadFileError("", f"expected {_TYPES[kind]}, and found {found}.")


def _text(value: Any, longest: int = MAX_TEXT) -> str:
    if len(_typed(value, str)) > longest:
        raise PastLimitError("", f"this is too long. Keep it to {longest:,} characters.")
    return one_line(value)


def _word(value: Any, known: Iterable[str], suggests: Callable[[str], object] = bool) -> str:
    word = as_name(_text(value)).replace("_", "-")
    words = {each.replace("_", "-"): each for each in known}
    if word not in words:
        raise unknown("", word, "such choice as", filter(suggests, words.values()))
    return words[word]


def _literal(value: Any, kind: Any) -> str:
    return _word(value, get_args(kind))


def _annotated(value: Any, kind: Any) -> Any:
    match kind.__metadata__:
        case [Among(words)]:
            return _word(value, words())
        case [Among(words), InContext(suggests)] if suggests is not None:
            return _word(value, words(), suggests)
        case [Checked(read) as kind]:
            try:
                text = _text(value)
                return read(printable(value) if isinstance(kind, Drawn) else text)
            except ValueError as error:
                raise BadFileError("", str(error)) from None
        case [Between(least, most)]:
            if not least <= _typed(value, int) <= most:
                raise BadFileError("", f"give a number from {least:,} to {most:,}.")
            return value
    name = as_name(_text(value, LONGEST_NAME))
    if not name or "+" in name:
        raise BadFileError("", "a name cannot be empty, or hold a `+`, which chains actions.")
    return name


def _placed(key: str | int, error: BadFileError) -> BadFileError:
    """The error with `.key` or `[position]` in front of its place."""
    step = f"[{key}]" if isinstance(key, int) else key and f".{key[:LONGEST_NAME]}"
    return type(error)(step + error.place, error.problem)


def _under(key: str | int, read: Callable[..., T], *arguments: Any) -> T:
    try:
        return read(*arguments)
    except BadFileError as error:
        raise _placed(key, error) from None


# These hooks for lists and dicts stop at the first error. cattrs's own collect them all, and a file can hold millions.
def _list(value: Any, kind: Any) -> tuple[Any, ...]:
    item_kind, items = get_args(kind)[0], enumerate(_typed(value, list), start=1)
    return tuple(_under(number, _converter.structure, item, item_kind) for number, item in items)


def _texts(value: Any, kind: Any) -> tuple[Any, ...]:
    """A field of type `tuple[...] | str` takes a lone text as a list of one."""
    return _list([value] if isinstance(value, str) else value, get_args(kind)[0])


def _dict(value: Any, kind: Any) -> dict[str, Any]:
    """An entry that has a `label` takes its key, as typed, for the default."""
    (key_kind, entry_kind), entries = get_args(kind), {}
    has_label = has(entry_kind) and "label" in _keys(entry_kind)
    for typed, entry in _merged(_typed(value, dict).items()).items():
        name = _under(typed, _converter.structure, typed, key_kind)
        if has_label and isinstance(entry, dict) and "label" not in map(_as_key, entry):
            entry = {**entry, "label": typed}
        entries[name] = _under(typed, _converter.structure, entry, entry_kind)
    return entries


def _class_hook(shape: type) -> StructureHook:
    renames: dict[str, Any] = {each.name: override(rename=key_of(each.name)) for each in fields(shape)}
    structure: StructureHook = make_dict_structure_fn(shape, _converter, **renames)

    def hook(value: Any, kind: Any) -> Any:
        table = _merged(_typed(value, dict).items())
        try:
            return structure({_as_key(typed): each for typed, each in table.items()}, kind)
        except ClassValidationError as group:
            raise _first_error(group, table) from None

    return hook


def _first_error(group: ClassValidationError, table: dict[str, Any]) -> Exception:
    """Of the errors that cattrs found in a table, the first in the file. A missing key comes last."""
    errors = {key_of(note.name): error for error, note in group.group_exceptions()[0]}
    for typed in table:
        if _as_key(typed) not in _keys(group.cl):
            return _placed(typed, unknown("", typed, "key", _keys(group.cl)))
        if error := errors.get(_as_key(typed)):
            return _placed(typed, error) if isinstance(error, BadFileError) else error
    return _placed(next(iter(errors)), BadFileError("", "this is missing. Add it.")) if errors else group


def _merged(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Joins tables whose names differ only in letter case, such as `[Systems.a]` and `[systems.b]`."""
    spellings = dict[str, list[tuple[str, Any]]]()
    for typed, value in pairs:
        same = spellings.setdefault(as_name(_under(typed, _text, typed)), [])
        if same and not (isinstance(value, dict) and isinstance(same[0][1], dict)):
            raise _placed(typed, BadFileError("", "this is given twice, letter case aside. Remove one."))
        same.append((typed, value))
    table = {}
    for same in spellings.values():
        key, value = same[0]
        inner = (pair for _, each in same for pair in each.items())
        table[key] = _under(key, _merged, inner) if len(same) > 1 else value
    return table


def _as_key(typed: str) -> str:
    return as_name(typed).replace("-", "_")


def _keys(shape: type) -> list[str]:
    return [key_of(each.name) for each in fields(shape)]


def _hook_by_origin(kind: Any) -> Any:
    return {Annotated: _annotated, Literal: _literal, tuple: _list, dict: _dict}.get(get_origin(kind))


_converter = Converter(forbid_extra_keys=True, detailed_validation=True)
_converter.register_structure_hook(bool, _typed)
_converter.register_structure_hook(int, _typed)
_converter.register_structure_hook(str, lambda value, _: _text(value))
_converter.register_structure_hook_func(lambda kind: isinstance(kind, UnionType) and get_args(kind)[1] is str, _texts)
_converter.register_structure_hook_factory(_hook_by_origin, _hook_by_origin)
_converter.register_structure_hook_factory(has, _class_hook)
