"""The bot: tables, their store, and the platforms that they are played on."""

__version__ = "0.1.0"
