"""What the judge can say."""

from collections.abc import Iterable
from enum import StrEnum


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


_FROM_WORST = (Verdict.WRONG, Verdict.UNSURE, Verdict.RIGHT)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=_FROM_WORST.index, default=Verdict.RIGHT)


def best(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=_FROM_WORST.index, default=Verdict.WRONG)
