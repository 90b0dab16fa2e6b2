"""The commands that are given at a table."""
