"""Reduce text to its plain form."""

import re

from anyascii import anyascii


def normalise(text: str) -> str:
    """Return the plain form under which two answers are the same text."""
    words = re.findall(r"[^\W_]+", text)
    return anyascii(" ".join(words)).lower() or "".join(text.split())
