"""What all pictures share: the font, the palette, the canvas and players' names."""

from bot.drawing.ranking import RankingScene

__all__ = ["RankingScene"]
