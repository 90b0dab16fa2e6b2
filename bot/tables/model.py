"""A table as it is stored: its seats, its people, its chats and its game's state."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from math import inf
from typing import Any, Generic, Self

from bot.chat.command import Args
from bot.chat.incoming import Chat, Named
from bot.chat.names import distinct
from bot.store.fingerprint import fingerprint
from bot.tables.local_time import Zone, moment_of
from bot.util.clock import DAY, HOUR, MINUTE
from engines.game import Seat, State, Strength

KEPT_WHEN_OVER = 7 * DAY
BLOCKS_WHILE_STOPPED = 30 * MINUTE
MOST_IN_TEAMS = 200
EMPTY_NIGHTS = 3
"""The empty nights in a row after which a weekly night is not planned again."""


def lookup_key(chat: Chat) -> str:
    """What leads to the tables of a shared chat, or of an inbox's owner."""
    return chat.owner if chat.private else chat.key


@dataclass(frozen=True, slots=True)
class Attempt:
    """What a daily's table knows of its player's day."""

    day: int
    """A date's ordinal."""
    until: float
    """The player's midnight, when it stops being today's."""
    streak: int
    """The player's streak, up to the day before."""
    group_token: str = ""
    group_title: str = ""
    """The group in which the result can be shared."""


@dataclass(frozen=True, slots=True)
class Setup:
    """What a game makes of the options that a table was opened with."""

    options: Args = field(default_factory=dict)
    slow: bool = False
    least: int = 2
    most: int = 2
    """The most seats. The game begins by itself when all are taken."""
    computers: tuple[Strength, ...] = ()
    takes_computers: bool = False
    exclusive: bool = False
    """Whether a chat holds only one such table at a time."""
    private: bool = False
    """Whether it is played in the host's inbox, wherever it was opened."""
    reserved_for: Named | None = None
    """The one person who may join the lobby, until the host gives out a code."""
    daily: Attempt | None = None
    quizmaster: bool = False
    """Whether its opener runs it, without a seat."""
    teams: int = 0
    ranked: bool = True
    """Whether its result may count in the standings."""

    @property
    def lobby_lifetime(self) -> float:
        """Seconds for which an idle lobby, and an invitation to it, last."""
        return 7 * DAY if self.slow else 2 * HOUR


@dataclass(frozen=True, slots=True)
class Plan:
    """When a planned night starts, and whether it repeats."""

    start: datetime
    """The start in local time, so that a weekly night keeps its hour across daylight saving."""
    zone: Zone | None
    planner: str
    """The member who hosts each week's table."""
    weekly: bool = False
    empty_nights: int = 0
    begins_at: float | None = None
    """When the game begins. `None` until its time has come and the players have been called."""

    @property
    def at(self) -> float:
        return moment_of(self.start.date(), self.start.time(), self.zone)

    @property
    def repeats(self) -> bool:
        """Whether another night follows this one. Cancelling it beforehand ends the series."""
        return self.weekly and self.begins_at is not None and self.empty_nights < EMPTY_NIGHTS


@dataclass(frozen=True, slots=True)
class SeatInfo:
    """A seat: one pawn and one pad. A computer, one person or a team plays it."""

    name: str
    computer: Strength | None = None
    present: bool = True
    team: bool = False
    """Whether a team plays it. If not, it has the name of its one player."""
    named: bool = False
    """Whether its team has chosen a name."""
    removed_a_rival: bool = False
    """Whether its host took somebody off another team in mid-game, which unranks its win."""


@dataclass(frozen=True, slots=True)
class Reminder:
    """The next message that somebody is due about a turn of theirs."""

    turn_id: str
    at: float | None
    """`None` once all have been sent."""
    last: bool
    """Whether it is the one late in the turn, and not the notice at its start."""
    others_wait: bool = False
    """Whether it tells the last player that the others are waiting."""
    until: float | None = None
    """The deadline that it was timed for."""


@dataclass(frozen=True, slots=True)
class Member:
    """A person at a table. They may share a seat, or have none."""

    id: str
    name: str
    lang: str
    home: Chat
    """The chat in which they follow the table."""
    seat: Seat | None = None
    present: bool = True
    by_dm: bool = False
    """Whether they play in their inbox, though their home is a group."""
    reminder: Reminder | None = None
    unreached: bool = False
    """Whether a reminder failed to reach their inbox, so that their group is to mention them."""
    joined_at: float = 0
    """When a latecomer first sat down."""
    watching: bool = False
    """Whether they are in the audience. A watcher is not `present`."""
    wants_team: bool = False
    """Whether they came late, and watch until a team takes them."""

    @property
    def is_quizmaster(self) -> bool:
        return self.seat is None and not self.watching

    @property
    def inbox(self) -> Chat:
        return Chat.inbox(self.id)


@dataclass(frozen=True, slots=True)
class SharedChat:
    """A shared chat that follows the table."""

    chat: Chat
    lang: str


@dataclass(frozen=True, slots=True)
class Invitation:
    code: str
    until: float


@dataclass(frozen=True, slots=True)
class Table(Generic[State]):
    """One game, from its lobby to its result. It is immutable: a session makes changed copies."""

    id: int
    game: str
    setup: Setup
    opened_with: Args
    origin: Chat
    """The chat where it was opened, whose decks and admins it has."""
    active_at: float
    host_active_at: float
    outages_seen: int
    host: str
    """A member's id."""
    last_online_at: float = 0
    """When it last changed with all of its platforms up."""
    seats: tuple[SeatInfo, ...] = ()
    """The seats. Once the game has begun, each keeps its number and is never given away."""
    members: tuple[Member, ...] = ()
    """Everybody who has come, including those who have left, since they may come back."""
    shared_chats: tuple[SharedChat, ...] = ()
    state: State | None = None
    """`None` in the lobby."""
    locked: bool = False
    kicked: tuple[str, ...] = ()
    """Fingerprints of those who were removed. Unlike ids, these may stay after an erasure."""
    absent_host: str = ""
    """The host from whom a player has taken over, and who hosts again on their return."""
    clock_stopped_at: float | None = None
    """Since when no clock has run, in a lobby or a pause. `None` while one runs."""
    mention_at: float | None = None
    """When to mention the members who are `unreached`."""
    over: bool = False
    invitation: Invitation | None = None
    extended_deadline: float = 0
    """The deadline that is extended while a player says which table they meant, or 0."""
    rematch_of: int | None = None
    """The table of which this is a rematch."""
    plan: Plan | None = None
    began_at: float = 0
    salt: str = ""
    """A random value that makes its tickets unguessable."""
    barred: tuple[str, ...] = ()
    """Fingerprints of those who may take no new seat, having ruled on the game or seen into it."""

    def member(self, person: str) -> Member | None:
        """The person's record here, even if they have left."""
        return next((member for member in self.members if member.id == person), None)

    def seat_of(self, person: str) -> Seat | None:
        """The person's seat, even if they have left it."""
        member = self.member(person)
        return member.seat if member else None

    def has(self, person: str) -> bool:
        """Whether the person is at the table now, with or without a seat."""
        return any(member.id == person and member.present for member in self.members)

    def fingerprint(self, person: str) -> str:
        """A short hash that stands for the person at this table, and can outlast their erasure."""
        return fingerprint(person, self.id)

    def has_kicked(self, person: str) -> bool:
        return self.fingerprint(person) in self.kicked

    def has_barred(self, person: str) -> bool:
        return self.fingerprint(person) in self.barred

    def barring(self, person: str) -> Self:
        return replace(self, barred=tuple({*self.barred, self.fingerprint(person)}))

    def ticket(self, chat: Chat) -> str:
        """A token for that chat's buttons, with which a stranger may reach the table in private."""
        return fingerprint(chat.key, self.salt) if self.salt and not chat.private else ""

    def chat_with_ticket(self, ticket: str) -> Chat | None:
        return next(
            (s.chat for s in self.shared_chats if ticket and ticket == self.ticket(s.chat)), None
        )

    def valid_code(self, now: float) -> str | None:
        """The invitation's code, unless there is none or it has expired."""
        return self.invitation.code if self.invitation and self.invitation.until > now else None

    def seat_seen_by(self, member: Member) -> Seat | None:
        """The seat whose secrets and result are the member's. Leaving a team gives those up."""
        left_team = member.seat is not None and not member.present and self.seats[member.seat].team
        return None if left_team else member.seat

    def teams(self) -> list[Seat]:
        return [seat for seat, info in enumerate(self.seats) if info.team]

    def people(self) -> list[Member]:
        """The members who are at the table now."""
        return [member for member in self.members if member.present]

    def people_at(self, seat: Seat) -> list[Member]:
        return [member for member in self.people() if member.seat == seat]

    def taken_seats(self) -> list[Seat]:
        return [seat for seat, info in enumerate(self.seats) if info.present]

    def seats_reading(self, chat: Chat) -> tuple[Seat, ...]:
        """The seats of those who look for their questions in this chat."""
        readers = (
            member
            for member in self.people()
            if (
                member.id == chat.owner
                if chat.private
                else member.home == chat and not member.by_dm
            )
        )
        return tuple(dict.fromkeys(member.seat for member in readers if member.seat is not None))

    def plays_in(self, chat: Chat) -> bool:
        return any(shared.chat == chat for shared in self.shared_chats)

    def name_of(self, person: str) -> str:
        member = self.member(person)
        return member.name if member else "…"

    def lookup_keys(self) -> set[tuple[str, bool]]:
        """The people, chats and code that lead to it, each with whether it is open to them."""
        open = not self.over
        keys = {
            (member.id, open and (member.present or member.watching)) for member in self.members
        }
        keys.update((shared.chat.key, open) for shared in self.shared_chats)
        # An erasure must find an opener or a planner who left before the game began.
        for person in (self.origin.private and self.origin.owner, self.plan and self.plan.planner):
            if person and not self.member(person):
                keys.add((person, False))
        if self.invitation:
            keys.add((self.invitation.code, open))
        return keys

    def with_member(self, person: str, /, **changes: Any) -> Self:
        members = (replace(m, **changes) if m.id == person else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_seat(self, seat: Seat, /, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, seats=tuple(seats))

    def with_shared_chat(self, chat: Chat, lang: str) -> Self:
        shared_chats = {
            shared.chat: shared for shared in (*self.shared_chats, SharedChat(chat, lang))
        }
        return replace(self, shared_chats=tuple(shared_chats.values()))

    def with_name(self, person: str, name: str) -> Self:
        """A copy in which the person, and a seat of their own, have that name or one like it."""
        own = self.seat_of(person)
        others = [member.name for member in self.members if member.id != person]
        others += [info.name for seat, info in enumerate(self.seats) if seat != own]
        name = distinct(name, others)
        table = self.with_member(person, name=name)
        return table if own is None or self.seats[own].team else table.with_seat(own, name=name)

    def with_activity(self, member: Member, name: str, lang: str, now: float) -> Self:
        """A copy that notes a member's move, and their present name and language."""
        host_active_at = now if member.id == self.host else self.host_active_at
        table = replace(self, active_at=now, host_active_at=host_active_at)
        table = table if name == member.name else table.with_name(member.id, name)
        return table if lang == member.lang else table.with_member(member.id, lang=lang)

    def after_outage(self, seconds: float, now: float) -> Self:
        """A copy in which the bot's absence does not count as the players' idleness."""
        plan = self.plan
        if plan and plan.begins_at:
            plan = replace(plan, begins_at=plan.begins_at + seconds)
        return replace(
            self,
            plan=plan,
            active_at=min(now, self.active_at + seconds),
            host_active_at=min(now, self.host_active_at + seconds),
        )

    @property
    def platforms(self) -> set[str]:
        return {member.home.platform for member in self.members if member.present}

    @property
    def full(self) -> bool:
        if self.setup.teams:
            return sum(member.seat is not None for member in self.people()) >= MOST_IN_TEAMS
        return len(self.taken_seats()) >= self.setup.most

    @property
    def planned_for(self) -> float:
        """The start of a planned lobby, until which nobody is idle or away. Otherwise 0."""
        return self.plan.at if self.plan and self.state is None else 0

    @property
    def upcoming(self) -> bool:
        """Whether it is a planned lobby whose time has not come."""
        return self.plan is not None and self.plan.begins_at is None

    @property
    def plan_alarm(self) -> float | None:
        if self.plan is None or self.state is not None or self.over:
            return None
        return self.plan.begins_at or self.plan.at

    @property
    def duel(self) -> bool:
        """Whether it is a two-player game under way, in which neither has power over the other."""
        return self.state is not None and self.setup.most <= 2

    @property
    def expires_at(self) -> float:
        """When it is closed for being idle or, once it is over, deleted."""
        if self.over:
            return self.active_at + KEPT_WHEN_OVER
        if self.state is None:
            idle_from = max(self.active_at, self.planned_for)
            return idle_from + self.setup.lobby_lifetime
        return self.active_at + (30 * DAY if self.setup.slow else 7 * DAY)

    @property
    def host_away_at(self) -> float:
        """When a silent host counts as away. At slow pace, silence until a deadline is usual."""
        host = self.member(self.host)
        if host and host.is_quizmaster and self.clock_stopped_at is None:
            return inf  # While the game runs by the clock, they have nothing to say.
        deadline: int = self.opened_with.get("hours", 0) * HOUR
        silent_from = max(self.host_active_at, self.planned_for)
        return silent_from + (max(2 * DAY, deadline) if self.setup.slow else 10 * MINUTE)

    @property
    def blocks_chat_until(self) -> float:
        """Until when it keeps a second live table of its game from its chats."""
        if not self.setup.exclusive or self.over or self.upcoming:
            return 0
        return (
            inf if self.clock_stopped_at is None else self.clock_stopped_at + BLOCKS_WHILE_STOPPED
        )
