"""What people call a deck's columns, in the languages that the bot speaks."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from anyascii import anyascii

Role = Literal["topic", "subject", "level", "question", "answer", "correct", "also", "option"]

_NAMES: dict[Role, str] = {
    "topic": "topic, card, title, theme, emne, kort, titel, tema, onderwerp, kaart, thema, karte, "
    "sujet, thème, carte, titre, argomento, carta, titolo",
    "subject": "category, subject, deck, kategori, fag, categorie, vak, kategorie, fach, "
    "catégorie, matière, categoria, materia",
    "level": "level, difficulty, niveau, sværhedsgrad, sværhed, trin, moeilijkheid, "
    "moeilijkheidsgraad, stufe, schwierigkeit, schwierigkeitsgrad, difficulté, livello, difficoltà",
    "question": "question, questions, question text, q, front, term, prompt, spørgsmål, forside, "
    "vraag, vragen, voorkant, frage, fragen, vorderseite, recto, domanda, domande, fronte",
    "answer": "answer, answers, back, definition, svar, bagside, antwoord, antwoorden, achterkant, "
    "antwort, antworten, rückseite, réponse, réponses, verso, risposta, risposte, retro",
    "correct": "correct, correct answer, correct answers, correct option, right answer, key, "
    "solution, facit, rigtigt svar, korrekt svar, juiste antwoord, juist antwoord, goede antwoord, "
    "goed antwoord, oplossing, richtige antwort, lösung, bonne réponse, réponse correcte, "
    "risposta corretta, risposta esatta, soluzione",
    "also": "also, alias, aliases, also accept, also accepted, alternatives, other answers, "
    "alternative answers, accepted answers, synonyms, også, alternativer, andre svar, "
    "alternative svar, ook, ook goed, alternatieven, andere antwoorden, auch, auch richtig, "
    "alternativen, weitere antworten, andere antworten, aussi, autres réponses, variantes, "
    "anche, alternative, altre risposte, varianti",
    "option": "option, choice, wrong, wrong answer, incorrect, incorrect answer, distractor, "
    "mulighed, svarmulighed, valg, forkert svar, optie, keuze, fout antwoord, auswahl, "
    "falsche antwort, choix, proposition, mauvaise réponse, opzione, scelta, risposta errata",
}
_LONGEST = 120
_REMARK = re.compile(r"\(.*|\s[-–]\s.*|\n.*", re.DOTALL)
_NUMBERED = re.compile(r"(.+?)(?: ?\d| [a-h])")


def _plain(name: str) -> str:
    """Without case, accents and signs, and with `ø` and `oe` alike."""
    name = " ".join(re.findall("[a-z0-9]+", anyascii(name).lower()))
    return re.sub("(?<=[oua])e|(?<=a)a", "", name)


_ROLES = {_plain(name): role for role, names in _NAMES.items() for name in names.split(", ")}


@lru_cache(maxsize=256)
def _role(cell: str) -> Role | None:
    name = _plain(_REMARK.sub("", cell.strip()))
    if name in _ROLES:
        return _ROLES[name]
    if re.fullmatch("[a-f]", name):
        return "option"
    numbered = _NUMBERED.fullmatch(name)
    role = _ROLES.get(numbered[1]) if numbered else None
    return "option" if role == "answer" else role if role in ("option", "also") else None


def columns(header: Sequence[str]) -> dict[Role, list[int]]:
    """The columns that a row would name, if it were the header."""
    found: dict[Role, list[int]] = {}
    for column, cell in enumerate(header):
        if role := _role(cell[:_LONGEST]):
            found.setdefault(role, []).append(column)
    if "correct" in found:
        found["answer"] = found.pop("correct")
    elif len(found.get("option", ())) == 1 and "answer" not in found:
        found["answer"] = found.pop("option")  # The header is "Q, A".
    if subject := found.pop("subject", None):
        found.setdefault("topic", subject)
    return {role: at if role in ("also", "option") else at[:1] for role, at in found.items()}
