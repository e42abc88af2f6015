"""The one converter between typed values and plain data. It refuses what cattrs would coerce."""

from typing import Any

from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from netrunner.protocol.view import LinkView


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {value!r}")
    return value


def _link_hook(kind: type) -> Any:
    # `from` is the protocol's key, and a keyword in Python.
    return make_dict_unstructure_fn(kind, converter, source=override(rename="from"))


converter = Converter(forbid_extra_keys=True, detailed_validation=False)
for _kind in (bool, int, str):
    converter.register_structure_hook(_kind, _exactly)
converter.register_unstructure_hook_factory(lambda kind: kind is LinkView, _link_hook)
