"""Decide whether a typed answer is the one on the card."""

from engines.pensum.judging.pipeline import judge
from engines.pensum.judging.text import normalise
from engines.pensum.judging.verdict import Verdict

__all__ = ["Verdict", "judge", "normalise"]
