"""Deadlines, pauses, and the ways in which a match ends early."""

from dataclasses import replace
from typing import Any

from engines.blackbox.match.actions import Why
from engines.blackbox.match.events import Ended, Extended, Late, Overdue, Paused, Resumed, Warned
from engines.blackbox.match.state import DAY, WEEK, Ending, Match, Mode, Round, other
from engines.game import NotNow, Refusal, Seat, Step, Turn

REMINDERS = (2 * DAY, 6 * DAY)
"""How long after the first overdue move was due the players are reminded of it."""


def require_running(match: Match) -> None:
    if match.ending:
        raise NotNow(Why.OVER)
    if match.paused_at is not None:
        raise NotNow(Why.PAUSED)


def next_alarm(match: Match) -> float | None:
    """Return the time of the next warning or deadline."""
    times = (
        [*_warning_times(match, round)[round.warnings :], _deadline(round)][0]
        for round in _on_the_clock(match)
    )
    return min(times, default=None)


def restarted(match: Match, now: float) -> dict[str, Any]:
    """Return the fields of a round whose player has the whole time for a move again."""
    return {"due": now + match.terms.window, "late": False, "warnings": 0}


def lapses_at(match: Match) -> float:
    """Return when a match with an overdue move is called off, unless somebody acts."""
    return min(_deadline(round) for round in match.awaited() if round.late)


def turns(match: Match) -> dict[Seat, Turn]:
    awaited = match.awaited() if match.paused_at is None else []
    rounds = {round.mover: round for round in awaited if round.mover is not None}
    waiting = {seat: Turn(_turn_id(round), round.due) for seat, round in rounds.items()}
    late = [seat for seat, round in rounds.items() if round.late]
    if len(late) == 1:  # To extend or claim is a new turn for the other player.
        overdue, seat = rounds[late[0]], other(late[0])
        until = waiting[seat].until if seat in waiting else _deadline(overdue)
        waiting[seat] = Turn(f"{_turn_id(overdue)}/late", until)
    return waiting


def tick(match: Match, now: float) -> Step[Match]:
    passed = [round for round in _on_the_clock(match) if _deadline(round) <= now]
    if any(round.late for round in passed):
        return give_up(match, None)
    for round in passed:
        match = match.with_round(round, late=True, warnings=0)
    warned = []
    for round in _on_the_clock(match):
        due = sum(time <= now for time in _warning_times(match, round))
        if due > round.warnings:
            match = match.with_round(round, warnings=due)
            warned.append(round)
    just_late = {round.index for round in passed}
    warned = [round for round in warned if round.index not in just_late]
    # One public event speaks for both of two rounds side by side.
    public = [*(Overdue(r.index) for r in passed), *(Warned(r.index) for r in warned)][:1]
    late = [*passed, *(round for round in warned if round.late)]
    return Step(match, (*public, *(Late(round.index, audience=round.mover) for round in late)))


def give_time_back(match: Match, seconds: float, now: float) -> Step[Match]:
    for round in _on_the_clock(match):
        # A turn that began during an outage has lost less than the whole of it.
        match = match.with_round(round, due=min(round.due + seconds, now + match.terms.window))
    return Step(match)


def extend(match: Match, seat: Seat, now: float) -> Step[Match]:
    round = _overdue_against(match, seat)
    match = match.with_round(round, extensions=round.extensions + 1, **restarted(match, now))
    return Step(match, (Extended(round.index),))


def claim(match: Match, seat: Seat) -> Step[Match]:
    _overdue_against(match, seat)
    if any(round.late and round.mover == seat for round in match.awaited()):
        raise Refusal(Why.LATE_YOURSELF)
    return Step(replace(match, ending=Ending.CLAIMED, loser=other(seat)), (Ended(),))


def pause(match: Match, now: float) -> Step[Match]:
    _require_clock(match)
    if not match.awaited():
        raise NotNow(Why.THINKING)
    if any(round.late for round in match.current):
        raise Refusal(Why.PAUSE_TOO_LATE)
    if match.paused_in == len(match.rounds):
        raise Refusal(Why.PAUSE_USED)
    return Step(replace(match, paused_at=now, paused_in=len(match.rounds)), (Paused(),))


def resume(match: Match, now: float) -> Step[Match]:
    if match.ending or match.paused_at is None:
        raise NotNow(Why.NOT_PAUSED)
    running = Step(replace(match, paused_at=None), (Resumed(),))
    return running.then(give_time_back, now - match.paused_at, now)


def give_up(match: Match, seat: Seat | None) -> Step[Match]:
    """End the match early: `seat` resigns or, if it is `None`, the match is called off."""
    played = sum(bool(round.guess) for round in match.rounds) == match.terms.rounds
    if match.ending or played:  # After the last guess, the result stands.
        return Step(match)
    ending = Ending.CALLED_OFF if seat is None else Ending.RESIGNED
    return Step(replace(match, ending=ending, loser=seat, paused_at=None), (Ended(),))


def _turn_id(round: Round) -> str:
    return f"{round.index}/{round.phase}/{len(round.rays)}/{round.extensions}"


def _on_the_clock(match: Match) -> list[Round]:
    return match.awaited() if match.terms.mode is Mode.DUEL and match.paused_at is None else []


def _warning_times(match: Match, round: Round) -> list[float]:
    if round.late:
        # Two late players are reminded together, as the match lapses for both at once.
        first = min(each.due for each in match.awaited() if each.late)
        return [first + wait for wait in REMINDERS]
    return [round.due - match.terms.warning] if match.terms.warning else []


def _deadline(round: Round) -> float:
    """Return when the move is due or, if it is overdue, when the match is called off."""
    return round.due + WEEK if round.late else round.due


def _require_clock(match: Match) -> None:
    require_running(match)
    if match.terms.mode is not Mode.DUEL:
        raise NotNow(Why.NO_CLOCK)


def _overdue_against(match: Match, seat: Seat) -> Round:
    # `late` decides, not the time: after an outage, inputs arrive before the time is given back.
    _require_clock(match)
    for round in match.awaited():
        if round.late and round.mover != seat:
            return round
    raise NotNow(Why.NOT_LATE)
