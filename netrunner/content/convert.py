"""Converters between typed values and plain data, for the assets and for saves. They never coerce a type."""

from typing import Any

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from netrunner.protocol.view import LinkView

_EXACT = (bool, int, str)
_MOST_BITS = 256
"""Far above any number in the game. JSON integers are unbounded, but showing one converts it to a float."""


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {value!r}")
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise ValueError("the number is too large")
    return value


def exact_converter(*, forbid_extra_keys: bool) -> Converter:
    converter = Converter(forbid_extra_keys=forbid_extra_keys, detailed_validation=False)
    for kind in _EXACT:
        converter.register_structure_hook(kind, _exactly)
    renamed: dict[str, Any] = {"source": override(rename="from")}  # The protocol's key is a keyword in Python.
    converter.register_unstructure_hook(LinkView, make_dict_unstructure_fn(LinkView, converter, **renamed))
    # Made on first use, so that it takes in any hook for text that the caller adds.
    converter.register_structure_hook_factory(
        lambda kind: kind is LinkView, lambda kind: make_dict_structure_fn(kind, converter, **renamed)
    )
    return converter


converter = exact_converter(forbid_extra_keys=True)
