"""The bot: tables, their store, and the platforms that they are played on."""
