"""Builds one attrs class from another that shares some of its fields."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from attrs import fields_dict

T = TypeVar("T")


def copy_fields(kind: Callable[..., T], source: Any, /, **given: Any) -> T:
    """An instance of `kind` with the source's value in each field of the same name, unless `given` has another."""
    for name in _shared_fields(kind, source.__class__):
        if name not in given:
            given[name] = getattr(source, name)
    return kind(**given)


@cache
def _shared_fields(one: Any, other: Any) -> list[str]:
    return [name for name in fields_dict(one) if name in fields_dict(other)]
