"""Between typed values and plain data. It refuses what cattrs would coerce."""

from typing import Any

from attrs import has
from cattrs import BaseConverter, Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from netrunner.protocol.view import LinkView

_EXACT = (bool, int, str)
_MOST_BITS = 256
"""Far past any number of the game's. JSON has no limit, but the floats that are shown do."""


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {value!r}")
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise ValueError("the number is too large")
    return value


def _is_link(kind: type) -> bool:
    return kind is LinkView


def exact_converter(*, forbid_extra_keys: bool) -> Converter:
    made = Converter(forbid_extra_keys=forbid_extra_keys, detailed_validation=False)
    for kind in _EXACT:
        made.register_structure_hook(kind, _exactly)
    renamed: dict[str, Any] = {"source": override(rename="from")}  # The protocol's key is a keyword in Python.
    made.register_unstructure_hook_factory(_is_link, lambda kind: make_dict_unstructure_fn(kind, made, **renamed))
    made.register_structure_hook_factory(_is_link, lambda kind: make_dict_structure_fn(kind, made, **renamed))
    return made


def _row(data: dict[str, Any], kind: type) -> object:
    shapes = kind.__annotations__
    return kind(**{key: tables.structure(value, shapes[key]) for key, value in data.items()})


converter = exact_converter(forbid_extra_keys=True)

tables = BaseConverter(detailed_validation=False)
"""For what is read only once. It is as strict, but compiles no hooks, which would take longer than the reading."""
tables.register_structure_hook_func(has, _row)
for _kind in _EXACT:
    tables.register_structure_hook(_kind, _exactly)
