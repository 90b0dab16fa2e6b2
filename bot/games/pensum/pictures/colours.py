"""The classroom's colours. No meaning rests on one: initials or a figure always say the same."""

from bot.drawing.medals import METALS
from bot.drawing.palette import Colour, Palette

INK = "#20242f"
SLATE = "#27524a"
DUST = "#5f8f82"
CHALK = "#ffffff"
WOOD = "#c68a4e"
GRAIN = "#7c4e28"
PAPER = "#fdf7e7"
STRIPE = "#f3e7c8"
RED = "#cf3238"
BLUE = "#2c62b0"
GOLD = METALS[0]

# The road changes tint after each exam, like school years. Its fields alternate in two shades.
YEARS = (
    (PAPER, "#f7e3ae"),
    ("#e9f5fd", "#c0e0f5"),
    ("#fdeee9", "#f8cfc4"),
    ("#eff8e2", "#cde8ad"),
    ("#f4effd", "#d9ccf5"),
)

# All light enough to carry dark initials, in an order that keeps the first few far apart.
SEATS = (
    "#ff6f61", "#45b4ff", "#ffd52e", "#5fd068", "#c08cff", "#ff9f2e",
    "#3fdcd0", "#ff8fcb", "#c3e64a", "#93a4ff", "#d2a679", "#c5ccd6",
)  # fmt: skip


def seat_colour(seat: int) -> Colour:
    return SEATS[seat % len(SEATS)]


TRACK_PALETTE = Palette(
    {
        INK: (*(tint for year in YEARS for tint in year), *SEATS, SLATE, CHALK, RED, BLUE, GOLD),
        SLATE: (DUST, CHALK, GRAIN, GOLD),
        CHALK: (RED, BLUE),
        PAPER: (RED, GRAIN, STRIPE),
        WOOD: (GRAIN,),
    }
)

DIPLOMA_PALETTE = Palette(
    {
        INK: (PAPER, STRIPE, *SEATS, *METALS),
        PAPER: (RED, BLUE, GOLD, GRAIN, WOOD, SLATE),
        STRIPE: (RED, SLATE, WOOD),
        SLATE: (GOLD, CHALK),
    }
)

RECAP_PALETTE = Palette(
    {
        SLATE: (*SEATS, DUST, CHALK, GOLD, WOOD, INK),
        INK: (*SEATS, PAPER),
        PAPER: (GRAIN,),
        WOOD: (GRAIN,),
    }
)
