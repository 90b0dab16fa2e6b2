"""Pensum's commands."""
