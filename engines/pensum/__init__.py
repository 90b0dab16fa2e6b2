"""Pensum, the Danish push-your-luck quiz. `engines.pensum.rules` plays it."""

from engines.pensum.judging import Verdict, judge

__all__ = ["Verdict", "judge"]
