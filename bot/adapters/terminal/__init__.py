"""The terminal: one screen and one keyboard, shared by all the players."""

from bot.adapters.terminal.adapter import TerminalAdapter

__all__ = ["TerminalAdapter"]
