"""The rules of the games: pure and synchronous, with no chat, clock or disk."""
