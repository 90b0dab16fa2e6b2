"""A quick copy of a frozen dataclass, for the wide ones that every move copies several times."""

from typing import TypeVar

Frozen = TypeVar("Frozen")


def changed(value: Frozen, /, **changes: object) -> Frozen:
    """As `dataclasses.replace`, for a class with no slots and no `__post_init__`."""
    fields = vars(value)
    if not changes.keys() <= fields.keys():
        raise TypeError(f"{type(value).__name__} has no field {changes.keys() - fields.keys()}")
    copy = object.__new__(type(value))
    vars(copy).update(fields, **changes)
    return copy
