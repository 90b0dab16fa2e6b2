"""HTML as plain text."""

import html
import re

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
# No character has such a number, and `html.unescape` raises on a very long one.
_NO_CHARACTER = re.compile(r"&#\d{20,};?")


def unescaped(text: str) -> str:
    return html.unescape(_NO_CHARACTER.sub("", text))


def plain(text: str) -> str:
    return unescaped(_TAG.sub("", _BREAK.sub("\n", text)))
