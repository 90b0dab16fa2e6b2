"""What a finished game adds to the standings."""

from collections.abc import Iterator, Mapping
from datetime import UTC, tzinfo

from bot.store import dailies, quizmasters, standings
from bot.store.database import Statement
from bot.store.jobs import Job
from bot.store.serialisation import to_json
from bot.tables.game import Game, Score
from bot.tables.local_time import tzinfo_of
from bot.tables.model import Member, SharedChat, Table
from bot.tables.preferences import PreferenceStore
from engines.game import Result, Seat, State

PODIUM = "podium"
"""The kind of job that posts a season's podium."""
Zones = Mapping[str, tzinfo]
"""Each group's time zone, by which its seasons turn."""


def points(result: Result, seat: Seat, seats: int) -> int:
    """League points: one for each rival who played and finished behind, and a bonus for a win."""
    places = result.places or [1 if each in result.winners else 2 for each in range(seats)]
    beaten = sum(place > places[seat] for place in places) if places[seat] else 0
    return beaten + standings.WIN_BONUS * (seat in result.winners)


async def zones_of(table: Table[State], preferences: PreferenceStore) -> Zones:
    groups = {member.home.owner for member in table.members if not member.home.private}
    return {group: tzinfo_of((await preferences.of(group)).zone) for group in groups}


def writes(
    game: Game[State], table: Table[State], result: Result, now: float, zones: Zones
) -> Iterator[Statement]:
    assert table.state is not None
    if table.setup.daily and game.daily and (daily_score := game.daily.score(table.state)):
        yield dailies.finish(table.host, game.name, table.setup.daily.day, daily_score)
    figures = list(game.scores(table.state))
    for member in table.members:
        if not member.home.private:
            yield quizmasters.rename(member.home.owner, member.id, member.name)
        if (seat := member.seat) is None:
            continue
        scores, group = [score for score in figures if score.seat == seat], ""
        if _is_ranked(table, result, member, now):
            stayed = table.seat_seen_by(member) == seat
            won = stayed and seat in result.winners
            earned = points(result, seat, len(table.seats)) if stayed else 0
            scores += [Score(seat, standings.WON, won), Score(seat, standings.POINTS, earned)]
            group = "" if member.home.private else member.home.owner
            yield standings.extend_streak(member.id, game.name, won)
        month = standings.month_of(now, zones.get(group, UTC))
        if group:
            yield standings.rename(member.id, member.name, group, month)
        for score in scores:
            yield standings.add(
                member.id, member.name, game.name, group, month, score.measure, score.value
            )


def podium_jobs(table: Table[State], result: Result, now: float, zones: Zones) -> Iterator[Job]:
    """For each group in whose league the game counts, the job that will end its season."""
    homes = {member.home for member in table.members if _is_ranked(table, result, member, now)}
    for shared in table.shared_chats:
        if shared.chat in homes:
            # A table's own thread will be long forgotten by then.
            chat = table.origin if table.origin.owner == shared.chat.owner else shared.chat
            where, zone = to_json(SharedChat(chat, shared.lang)), zones[chat.owner]
            month = standings.month_of(now, zone)
            end = standings.end_of(month, zone)
            yield Job(chat.owner, PODIUM, end, f"{table.game} {month}", where)


def _is_ranked(table: Table[State], result: Result, member: Member, now: float) -> bool:
    if not (result.ranked and table.setup.ranked) or any(info.computer for info in table.seats):
        return False
    if member.seat is None or member.seat in result.unranked:
        return False
    info = table.seats[member.seat]
    if not info.team:
        return True
    in_time = member.joined_at <= (table.began_at + now) / 2
    aided = info.removed_a_rival and member.seat in result.winners
    return in_time and not aided and not table.has_kicked(member.id)
