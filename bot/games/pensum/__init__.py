"""Pensum in chat."""
