"""A time limit that starts only when the players have been told of it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import inf
from typing import Self

from engines.game import Seat

DELIVERY_TIMEOUT = 60
"""Seconds for which the table waits for a message to get through."""
IN_TRANSIT = 1.5
"""Seconds allowed for an answer that was sent in time to arrive."""
WARNING = 10
"""Seconds before its end at which a long hourglass gives its one warning."""
LONG = 30


@dataclass(frozen=True, slots=True)
class Hourglass:
    """A time limit. It is set when its turn begins, and turned when its message has arrived."""

    cue: str
    """The id of the turn that it times: a `turn_id`, under its name in the released API."""
    seconds: float
    set_at: float
    until: float | None = None
    """`None` until it has been turned."""
    waits_from: float = 0
    """When its message was last sent off, if that is later than when it was set."""
    unreached: tuple[Seat, ...] = ()
    """The players for whom its message is still on its way."""
    latest: float | None = None
    """How far late deliveries can push `until`: one more hourglass."""
    warned: bool = False
    top_ups: int = 0
    """How often the host has added time to it."""

    def turned(self, now: float) -> Self:
        return self if self.until is not None else replace(self, until=now + self.seconds)

    def delivered(self, now: float) -> Self:
        """The hourglass once its message has reached another chat, which gets the whole time."""
        if self.until is None:
            return replace(self.turned(now), latest=now + 2 * self.seconds)
        return replace(self, until=max(self.until, now + min(self.seconds, self.most_left(now))))

    def not_awaiting(self, seats: Collection[Seat] | None) -> Self:
        """The hourglass, no longer waiting to reach these seats (`None`: any seat)."""
        rest = () if seats is None else tuple(s for s in self.unreached if s not in seats)
        return replace(self, unreached=rest)

    def most_left(self, now: float) -> float:
        """The most time that a message delivered now can be given."""
        return inf if self.until is None else (self.latest or self.until) - now

    def extended(self, seconds: float) -> Self:
        if self.until is None:
            return replace(self, seconds=self.seconds + seconds)
        latest = self.latest and self.latest + seconds
        return replace(self, until=self.until + seconds, latest=latest)

    def covers(self, sent_at: float) -> bool:
        return self.set_at <= sent_at and (self.until is None or sent_at <= self.until)

    @property
    def ends_at(self) -> float:
        """When the sand runs out, or would if it had been turned at once."""
        return self._sent_off_at + self.seconds if self.until is None else self.until

    @property
    def warn_at(self) -> float:
        """When to warn that time is nearly up: never, if it is short or has warned already."""
        if self.until is None or self.warned or self.seconds < LONG:
            return inf
        return self.until - WARNING

    def warning_due(self, now: float) -> bool:
        return self.warn_at <= now < self.ends_at

    def alarm(self, leeway: float = 0) -> float:
        if self.until is None:
            return self._sent_off_at + DELIVERY_TIMEOUT
        return (self.latest if self.unreached and self.latest else self.until) + leeway

    @property
    def _sent_off_at(self) -> float:
        return max(self.set_at, self.waits_from)
