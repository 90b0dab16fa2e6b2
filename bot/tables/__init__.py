"""Lobby, seats, routing, timers and outbox: all that is the same for every game."""
