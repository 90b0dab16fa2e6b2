"""When a table next needs attention."""

from bot.tables.game import Game
from bot.tables.table import Table
from engines.game import State

HOLD = 30
"""Seconds for which a deadline waits while a player says which table they meant."""
_JUST_AFTER = 3


def game_alarm(game: Game[State], table: Table[State]) -> float | None:
    if table.state is None or table.over:
        return None
    alarm = game.rules.alarm(table.state)
    if alarm is not None and table.held and 0 <= alarm - table.held <= _JUST_AFTER:
        return table.held + HOLD
    return alarm


def alarm_time(game: Game[State], table: Table[State]) -> float:
    nudges = (player.nudge.at for player in table.players if player.nudge)
    moments = (table.expires_at, game_alarm(game, table), *nudges)
    return min(moment for moment in moments if moment is not None)
