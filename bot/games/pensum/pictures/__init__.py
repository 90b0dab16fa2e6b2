"""Pensum's pictures: the track and the diploma."""

from bot.games.pensum.pictures.diploma import DiplomaScene, Graduate
from bot.games.pensum.pictures.pawns import Pawn
from bot.games.pensum.pictures.track import TrackScene

__all__ = ["DiplomaScene", "Graduate", "Pawn", "TrackScene"]
