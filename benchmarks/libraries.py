"""The baseline for memory: the three libraries that any such bot needs, imported and idle."""

import aiosqlite  # noqa: F401
import discord  # noqa: F401
import telegram.ext  # noqa: F401

if __name__ == "__main__":
    input("Imported\n")
