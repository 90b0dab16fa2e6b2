import csv
from io import StringIO

from bot.games.pensum.deckfiles.reading import Reading
from engines.pensum.cards import Card, Question


def read_deck(name: str, content: bytes, *, subject: str = "", lang: str = "en") -> Reading:
    rows = list(csv.DictReader(StringIO(content.decode("utf-8-sig"), newline="")))
    questions = [
        Question(r["question"], (r["answer"], *filter(None, (r["also"] or "").split("|"))))
        for r in rows
    ]
    cards = [
        Card(rows[i]["topic"], tuple(questions[i : i + 5]), subject, lang)
        for i in range(0, len(rows) - 4, 5)
    ]
    return Reading(len(rows), tuple(cards), ())
