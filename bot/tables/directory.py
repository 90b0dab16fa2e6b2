"""Every command of the bot, and what it leads to."""

from collections.abc import Sequence
from typing import Any

from bot.chat.command import Command
from bot.tables import ambiguity
from bot.tables.commands import (
    guide,
    hosting,
    joining,
    new,
    overview,
    privacy,
    reminders,
    seats,
    settings,
    standings,
)
from bot.tables.game import Game
from bot.tables.handlers import Errand, Handler, Move
from bot.tables.opening import opener


class Directory:
    def __init__(self, games: Sequence[Game[Any]]) -> None:
        self.commands: dict[str, Command] = {}
        self.errands: dict[str, Errand] = {}
        self.moves: dict[str, dict[str | None, Move]] = {"": {}}
        """By command and then by game. Plain text is the command without a name."""
        at_table = (
            joining.join,
            *seats.HANDLERS,
            *overview.HANDLERS,
            ambiguity.which,
            *hosting.HANDLERS,
        )
        rest = (
            guide.rules_for(games),
            standings.stats,
            standings.leaderboard_for(games),
            settings.settings_for(games),
            reminders.reminders,
            *privacy.HANDLERS,
            new.new,
            guide.start,
        )
        for game in games:
            self._add(opener(game), None)
        self._add(guide.help_for(games, at_table, rest), None)
        for game in games:
            for handler in game.handlers:
                self._add(handler, game.name)
        for handler in (*at_table, *rest):
            self._add(handler, None)

    def _add(self, handler: Handler, game: str | None) -> None:
        name = handler.command.name
        self.commands[name] = handler.command
        if isinstance(handler, Errand):
            self.errands[name] = handler
            return
        self.moves.setdefault(name, {})[game] = handler
        if handler.plain:
            self.moves[""][game] = handler

    def taking_files(self) -> str:
        """The command that a file sent without one is meant for."""
        commands = self.commands.values()
        return next((c.name for c in commands if any(o.kind == "file" for o in c.options)), "")
