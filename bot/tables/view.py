"""One chat's view of a table: all that a message about it may be made from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic

from bot.chat.i18n import _, name_list
from bot.chat.incoming import Call, Chat
from bot.chat.text import Text, as_text, bold, clip, lines, words
from bot.tables.model import Member, Setup, Table
from engines.game import QUIZMASTER, Rules, Seat, State

MAX_NAME = 20
MAX_LABEL = 60


@dataclass(frozen=True)
class TableView(Generic[State]):
    """A table as one chat may know it: a group as a spectator, an inbox as its owner's seat."""

    game_title: str
    _rules: Rules[State]
    _table: Table[State]
    chat: Chat
    now: float
    here: bool = False
    """Whether the input came from this chat."""
    tapped: bool = False
    """Whether the input was a tap in this chat."""
    one_of_several: bool = False
    """Whether another table is open in this chat, or for this inbox's owner."""
    _kind: Callable[[Setup], Text | None] = lambda _setup: None

    @cached_property
    def member(self) -> Member | None:
        """The owner of this inbox."""
        return self._table.member(self.chat.owner) if self.chat.private else None

    @cached_property
    def seat(self) -> Seat | None:
        """The seat of the inbox's owner. Somebody who has left a team no longer has it."""
        return self._table.seat_seen_by(self.member) if self.member else None

    @property
    def for_quizmaster(self) -> bool:
        return self.member is not None and self.member.present and self.member.is_quizmaster

    @cached_property
    def table(self) -> Table[State]:
        """The table, less what this chat may not know of its state."""
        return self._table if self._table.state is None else replace(self._table, state=self.state)

    @property
    def setup(self) -> Setup:
        """The table's setup. It holds no secret, so this skips the cost of making `table`."""
        return self._table.setup

    @cached_property
    def state(self) -> State:
        assert self._table.state is not None, "a lobby has no state"
        return self._rules.view(self._table.state, QUIZMASTER if self.for_quizmaster else self.seat)

    @property
    def is_home(self) -> bool:
        """Whether the table is followed here. It is not in the inbox of a group's player."""
        return self.member is None or self.member.home == self.chat

    @property
    def by_dm(self) -> bool:
        return self.member is not None and self.member.by_dm

    @property
    def has_host(self) -> bool:
        """Whether the host may be reading this chat."""
        return self.member is None or self.member.id == self._table.host

    @property
    def title(self) -> Text:
        """The table's name. A group knows its own quiz, so that needs only a number there."""
        plain = not self.chat.private and self._table.setup.most > 2
        return bold(self._game if plain else self._description) + self._number

    @property
    def label(self) -> str:
        """The table's name on a button. The number is never cut off, so no two look alike."""
        number = str(self._number)
        return clip(str(self._description), MAX_LABEL - len(number)) + number

    def headed(self, text: Text) -> Text:
        """`text`, under the table's name if it could be taken for another table's."""
        # A group's one live quiz is what everyone there is looking at.
        needed = self.one_of_several and (self.chat.private or not self._table.setup.exclusive)
        if needed and not str(text).startswith(f"{self.title} "):
            return lines(self.title, text)
        return text

    @property
    def _game(self) -> Text:
        return self._kind(self._table.setup) or words(self.game_title)

    @property
    def _number(self) -> Text:
        return words(f" · {self._table.id}")

    @property
    def _description(self) -> Text:
        """What is played, and with whom. An inbox knows a group's quiz by the group."""
        table, home = self._table, self.member.home if self.member else self.chat
        if home != self.chat and home.title and table.setup.most > 2:
            return _("{game} in {group}", game=self._game, group=clip(home.title, 30))
        # Those who have left a finished game are still the ones that it was played with.
        others = [
            clip(info.name, MAX_NAME)
            for seat, info in enumerate(table.seats)
            if seat != self.seat and (info.present or table.over)
        ]
        if not others:
            return self._game
        return _("{game} with {players}", game=self._game, players=name_list(others, 3))

    def name(self, seat: Seat) -> Text:
        info = self._table.seats[seat]
        return words("🤖 ") + info.name if info.computer else as_text(info.name)

    def names(self, seats: Iterable[Seat]) -> list[Text]:
        return [self.name(seat) for seat in seats]

    def call(self, command: str, text: object = "", payload: str = "") -> Call:
        """A command at this table, for a button."""
        return Call(command, str(text), self._table.id, payload)
