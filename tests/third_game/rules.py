"""Undercut: two players each pick a number. The higher wins, unless the other is just below it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from engines.game import End, Event, Leave, NotNow, Outage, Result, Seat, Step, Tick, Turn

SEATS = (0, 1)
SECONDS = 60
FACE_DOWN = 0


class Why(Enum):
    PICKED_ALREADY = auto()


@dataclass(frozen=True)
class Pick:
    seat: Seat
    number: int


@dataclass(frozen=True)
class Match:
    picks: dict[Seat, int]
    until: float
    result: Result | None = None


def start(now: float) -> Step[Match]:
    return Step(Match({}, now + SECONDS), (Event(),))


def apply(match: Match, action: object, now: float) -> Step[Match]:
    match action:
        case Pick(seat) if seat in match.picks:
            raise NotNow(Why.PICKED_ALREADY)
        case Pick(seat, number):
            match = replace(match, picks={**match.picks, seat: number})
            return Step(match, (Event(),)) if turns(match) else _won(match, *_best(match.picks))
        case Tick() if now >= match.until:
            return _won(match, *match.picks)
        case Leave(seat) | End(seat):
            return _won(match) if seat is None else _won(match, 1 - seat)
        case Outage(seconds):
            return Step(replace(match, until=match.until + seconds))
    return Step(match)


def _best(picks: dict[Seat, int]) -> list[Seat]:
    low, high = sorted(SEATS, key=picks.__getitem__)
    gap = picks[high] - picks[low]
    return [] if gap == 0 else [low] if gap == 1 else [high]


def _won(match: Match, *winners: Seat) -> Step[Match]:
    return Step(replace(match, result=Result(winners, ranked=bool(winners))), (Event(),))


def view(match: Match, viewer: Seat | None) -> Match:
    picks = {s: n if match.result or s == viewer else FACE_DOWN for s, n in match.picks.items()}
    return replace(match, picks=picks)


def alarm(match: Match) -> float | None:
    return None if match.result else match.until


def turns(match: Match) -> dict[Seat, Turn]:
    waiting = () if match.result else SEATS
    return {seat: Turn("pick", match.until) for seat in waiting if seat not in match.picks}


def result(match: Match) -> Result | None:
    return match.result
