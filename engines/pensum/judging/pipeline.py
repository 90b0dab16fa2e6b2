"""The steps from a typed answer to a verdict."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from engines.pensum.judging.text import normalise
from engines.pensum.judging.verdict import Verdict


def judge(typed: str, answers: Sequence[str], *, question: str = "", lang: str = "en") -> Verdict:
    """Judge `typed` against a card's answer and its aliases."""
    said = normalise(typed)
    likeness = max((OSA.normalized_similarity(said, normalise(a)) for a in answers), default=0)
    if likeness >= 0.85:
        return Verdict.RIGHT
    return Verdict.UNSURE if likeness >= 0.7 else Verdict.WRONG
