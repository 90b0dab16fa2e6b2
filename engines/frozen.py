"""A quick copy of a frozen dataclass, for the wide ones that every move copies several times."""

from typing import TypeVar

Frozen = TypeVar("Frozen")


def changed(value: Frozen, /, **changes: object) -> Frozen:
    """As `dataclasses.replace`, for a class with no slots and no `__post_init__`."""
    fields = value.__dataclass_fields__  # type: ignore[attr-defined]
    if not changes.keys() <= fields.keys():
        raise TypeError(f"{type(value).__name__} has no field {changes.keys() - fields.keys()}")
    copy = object.__new__(type(value))
    vars(copy).update(vars(value), **changes)
    return copy
