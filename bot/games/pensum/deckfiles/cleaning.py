"""From a cell as it was saved to the text that its author meant."""

import html
import re
import unicodedata

from bot.games.pensum.deckfiles.headers import label_of
from bot.games.pensum.deckfiles.limits import MAX_QUESTION

FAR_TOO_LONG = 20 * MAX_QUESTION

# Control characters, soft hyphens, zero-width spaces, direction overrides and lone surrogates.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\ud800-\udfff\ufeff\ufffe\uffff]"
)
_TAGS = "a|b|i|u|em|strong|span|font|div|p|li|ul|ol|sub|sup|small|code|pre|br"
# A lone <b> may be what a question is about. A closed one, or a <br> in mid-text, is markup.
_MARKED_UP = re.compile(rf"[^\s>]\s*</(?:{_TAGS})>|[^\s\"'`]<br ?/?>|<br ?/>|<div><br>", re.I)
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(rf"</?(?:{_TAGS})\b[^<>]*>", re.IGNORECASE)
_STYLED = re.compile(r"^(?:\*\*(\w[^*]*)\*\*|`([^`]+)`)$")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z]\w{1,9});", re.IGNORECASE)
_EMBEDDED = re.compile(
    r"<img\b[^<>]*?\bsrc=(?:\"([^\"<>]*)\"|'([^'<>]*)'|([^\s<>]+))[^<>]*>"
    r"|\[sound:([^\[\]]*)\]|!\[[^\[\]]*\]\(([^()\s]*)[^()]*\)|(?<!\S)(https?://\S+)\s*$"
)
_LINK_BELOW = re.compile(r"<br ?/?>\s*<a [^<>]*>[^<>]*</a>$")
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!\{\{c\d|\}\}).)*)\}\}", re.DOTALL)
_EXPLAINED = re.compile(
    r"(?P<answer>[^\n(]{1,60}?)(?:(?: [-–—] | ?\n\s*+)(?P<after>.+\.)| \((?P<within>[^()]+\.)\))"
)
_SENTENCE = re.compile(r"(?![a-z]).* [a-zà-ÿ]{4}")  # Unlike a title or a name.
_OR = {"da": "eller|også", "nl": "of|ook", "de": "oder|auch", "fr": "ou|aussi", "it": "o|anche"}
_ACCEPT = r"or|(?:also |we )?accept(?:ed|able)?|also|aka|a\.k\.a\."
_REFUSE = re.compile(r"\b(?:do not|don't|but not|not|prompt|reject)\b.*")


def line(text: str) -> str:
    """On one line, with nothing invisible."""
    text = text[:FAR_TOO_LONG]
    if not text.isprintable():
        text = _UNSEEN.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def paragraph(text: str) -> str:
    return "\n".join(filter(None, map(line, text[:FAR_TOO_LONG].splitlines())))


def plain(text: str) -> str:
    """Without HTML, backslashed quotes, and Markdown round the whole."""
    text = text[:FAR_TOO_LONG]
    if "<" in text and _MARKED_UP.search(text):
        text = _TAG.sub("", _BREAK.sub("\n", text))
    if text.startswith(("**", "`")):
        text = _STYLED.sub(r"\1\2", text)
    if "\\" in text:
        text = re.sub(r"\\+([\"'])", r"\1", text)
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def split_media(text: str) -> tuple[str, str]:
    """The text, and the picture or sound that is embedded in it or linked at its end."""
    text = text[:FAR_TOO_LONG]
    found = _EMBEDDED.search(text) if "[" in text or "<" in text or "://" in text else None
    return (_EMBEDDED.sub("", text), found[found.lastindex or 0]) if found else (text, "")


def without_sounds(answer: str) -> str:
    """An answer may be a link, but not a picture or a sound, and a link below it is a source."""
    answer = _LINK_BELOW.sub("", answer) if "</a>" in answer else answer
    text, media = split_media(answer)
    return answer if answer.rstrip().endswith(media) else text


def cloze(text: str) -> tuple[str, str] | None:
    """The question that asks for an Anki cloze's first gap, and its answer."""
    first = re.search(r"\{\{c(\d{1,3})::", text)
    if not first:
        return None
    hidden = []

    def gap(found: re.Match[str]) -> str:
        words, _colons, hint = found[2].partition("::")
        if found[1] != first[1]:
            return words
        hidden.append(line(plain(words)))
        return f"[{hint or '…'}]"

    for _depth in range(3):
        text = _CLOZE.sub(gap, text)
    hidden = list(dict.fromkeys(filter(None, hidden)))
    for words in hidden:
        text = re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", "…", text, flags=re.IGNORECASE)
    return text, "" if "{{c" in text else ", ".join(hidden)


def split_note(answer: str) -> tuple[str, str]:
    """A short answer, and the sentence that explains it after a dash or a break, or in brackets."""
    found = _EXPLAINED.fullmatch(answer.strip()) if "." in answer else None
    note = (found["after"] or found["within"]) if found else ""
    if not found or not _SENTENCE.match(note) or note.count(" ") < 2:
        return answer, ""
    label, _colon, rest = note.partition(": ")
    return found["answer"], rest if rest and label_of(label) == "note" else note


def alternatives(answer: str, lang: str) -> list[str]:
    """The answers in "X (or Y)" and "X (accept Y or Z)"."""
    if "(" not in answer and "[" not in answer:
        return [answer]
    words = "|".join(filter(None, (_ACCEPT, _OR.get(lang))))
    found = re.fullmatch(rf"(.*\S)\s+[(\[](?:{words}):? ([^()\[\]]+)[)\]]\.?", answer, re.I)
    if not found:
        return [answer]
    others = re.split(rf"[,;]? (?:{words}) |[,;] | / ", _REFUSE.sub("", found[2]))
    return [found[1], *(other.strip(' ,;"“”') for other in others)]


def escaped(text: str) -> str:
    """Written so that it reads back unchanged. Most text needs no escaping."""
    read = {plain(text), split_media(text)[0], *(alternatives(text, lang)[0] for lang in _OR)}
    if read == {text} and not cloze(text):
        return text
    return re.sub(r"[&<\\(\[{:*`]", lambda found: f"&#{ord(found[0])};", text)
