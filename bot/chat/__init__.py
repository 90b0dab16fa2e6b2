"""The vocabulary that games, tables and every platform share."""
