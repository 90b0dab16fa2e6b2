"""One folder for each game: its commands, messages and pictures."""
