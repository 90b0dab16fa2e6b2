"""What people call a deck's columns: in the languages that the bot speaks, and a few more."""

import re
from functools import lru_cache
from typing import Literal, TypeVar

from anyascii import anyascii

Label = Literal[
    "question", "clue", "answer", "correct", "also", "option", "wrong",
    "topic", "subject", "round", "level", "media", "note", "other",
]  # fmt: skip
"""What a header says. That is finer than a column's role, which its content decides as well."""

Value = TypeVar("Value")

_NAMES: dict[Label, str] = {
    "question": "question, questions, q, front, term, prompt, spørgsmål, forside, vraag, vragen, "
    "voorkant, frage, fragen, fragetext, vorderseite, recto, énoncé, domanda, domande, quesito, "
    "fronte, pregunta, pergunta, enunciado, frente, fråga, spørsmål, pytanie, вопрос, otázka, "
    "preguntas, perguntas, frågor, pytania, вопросы, otázky, kysymykset, kérdések, sorular, "
    "kysymys, kérdés, întrebare, soru, pertanyaan, soal, питання, ερώτηση, câu hỏi, "
    "سؤال, السؤال, שאלה, प्रश्न, 問題, 問題文, 質問, 问题, 题目, 문제, 질문, questiontext",
    "clue": "clue, riddle, stem, statement, ques, qn, gåde, raadsel, stelling, aussage",
    "answer": "answer, answers, ans, response, responses, back, definition, svar, bagside, "
    "antwoord, antwoorden, achterkant, antwort, antworten, rückseite, réponse, réponses, verso, "
    "risposta, risposte, retro, respuesta, respuestas, resposta, respostas, odpowiedź, ответ, "
    "odpowiedzi, ответы, odpovědi, vastaukset, válaszok, răspunsuri, cevaplar, відповіді, "
    "odpověď, vastaus, válasz, răspuns, cevap, jawaban, відповідь, απάντηση, đáp án, "
    "جواب, الجواب, الإجابة, תשובה, उत्तर, 答え, 解答, 回答, 答案, 답변",
    "correct": "key, answer key, solution, facit, løsning, oplossing, lösung, soluzione, solución, "
    "gabarito, 正解, 正答, 正确答案, 정답",
    "also": "also, alias, aliases, also accept, also accepted, alternatives, other answers, "
    "alternative answers, alternate answers, accepted answers, acceptable answers, synonyms, "
    "også, alternativer, andre svar, alternative svar, ook, ook goed, alternatieven, "
    "andere antwoorden, auch, auch richtig, alternativen, weitere antworten, andere antworten, "
    "aussi, autres réponses, variantes, anche, alternative, altre risposte, varianti",
    "option": "option, options, opt, opts, choice, choices, possible answers, mulighed, "
    "muligheder, svarmulighed, svarmuligheder, valg, optie, opties, keuze, keuzes, auswahl, "
    "antwortmöglichkeiten, "
    "optionen, choix, proposition, propositions, opzione, opzioni, scelta, opción, opciones, "
    "opcja, opcje, вариант, варианты, možnost, možnosti, vaihtoehto, vaihtoehdot, opció, opciók, "
    "opțiune, opțiuni, seçenek, seçenekler, pilihan, opsi, варіант, варіанти, επιλογή, επιλογές, "
    "opção, opções, alternativ, alternativa, alternativas, 選択肢, 选项, 보기",
    "topic": "topic, card, title, theme, emne, kort, titel, tema, onderwerp, kaart, thema, karte, "
    "sujet, thème, carte, titre, argomento, carta, titolo, тема",
    "subject": "category, catagory, cat, subject, genre, deck, "
    "kategori, fag, categorie, vak, kategorie, fach, "
    "catégorie, matière, categoria, materia, категория, カテゴリ, 分类",
    "round": "round, section, chapter, runde, ronde, manche, turno",
    "level": "level, difficulty, difficulty level, niveau, sværhedsgrad, sværhed, trin, "
    "moeilijkheid, moeilijkheidsgraad, stufe, schwierigkeit, schwierigkeitsgrad, difficulté, "
    "livello, difficoltà, dificultad, nivel, сложность, 難易度, 难度",
    "media": "media, image, img, picture, photo, audio, sound, question image, question audio, "
    "question sound, billede, lyd, "
    "afbeelding, foto, geluid, bild, medien, ton, son, immagine, suono, imagen",
    "note": "note, notes, comment, comments, "
    "explanation, answer explanation, explain, feedback, rationale, why, fun fact, "
    "forklaring, bemærkning, uitleg, toelichting, opmerking, erklärung, anmerkung, notiz, "
    "explication, remarque, anecdote, nota, spiegazione, explicación, 解説, 解析, 해설",
    "other": "id, #, no, nr, num, number, nummer, numéro, numero, s no, sl no, sr no, index, guid, "
    "type, notetype, time, time limit, timer, time in seconds, seconds, points, score, value, "
    "marks, tags, keywords, hint, tip, source, author, date, language, regexp",
}
_RIGHT = (
    "correct right true good rigtig rigtigt rigtige korrekt korrekte juist juiste goed goede "
    "richtig richtige bonne correcte corretta esatta giusta correcta correta certa rätt riktig "
    "poprawna prawidłowa správná správně правильный правильна "
    "oikea oikein helyes corect corectă doğru benar"
)
_WRONG = (
    "wrong incorrect false bad fake distractor distractors decoy decoys forkert forkerte fout "
    "foute falsch falsche mauvaise mauvaises fausse errata errate sbagliata incorrecta incorrectas "
    "errada erradas distraktor неверный неправильный"
)
# "Question text" and "image URL" say no more than their first word.
_FILLERS = "text txt the is content body name title url link file filename path list index idx "
_FILLERS += "trivia quiz letter s tekst texte testo en da nl de fr it es"
_ORDINAL = re.compile(r"\d+|[a-h]|one|two|three|four|five|six|first|second|third|fourth")
_REMARK = re.compile(r"(?<=.)(?:[(\[].*|\s[-–]\s.*|\n.*)", re.DOTALL)
_SAYS_MORE = re.compile(r"[\w ]{1,20}(?:: *[^\s(]|\?:)")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|#")
_LONGEST = 120


def _words(name: str) -> tuple[str, ...]:
    """Without case, accents and signs, and with `ø` and `oe` alike."""
    found = _WORD.findall(anyascii(name.replace("ь", "")))  # That would become an apostrophe.
    return tuple(re.sub("(?<=[oua])e|(?<=a)a", "", word.lower()) for word in found)


_LABELS = {_words(name): label for label, names in _NAMES.items() for name in names.split(", ")}
_RIGHT_WORDS, _WRONG_WORDS, _FILLER_WORDS = (set(_words(w)) for w in (_RIGHT, _WRONG, _FILLERS))


def place_of(header: str) -> int | None:
    """Where an option's header says that it stands: 2 for "Answer 2" and for "Option B"."""
    for word in _words(_REMARK.sub("", header[:_LONGEST].strip()))[::-1]:
        if re.fullmatch(r"\d+|[a-h]", word):
            return int(word) if word.isdigit() else ord(word) - ord("a") + 1
    return None


def in_order(named: list[tuple[str, Value]]) -> list[tuple[str, Value]]:
    """Named values, sorted by their names' letters or numbers if each has one of its own."""
    places = {name: place for name, _value in named if (place := place_of(name)) is not None}
    if len(set(places.values())) < len(named):
        return named
    return sorted(named, key=lambda each: places[each[0]])


@lru_cache(maxsize=512)
def label_of(header: str) -> Label | None:
    if (header.rstrip().endswith("?") and header.count(" ") > 1) or _SAYS_MORE.match(header):
        return None
    words = _words(_REMARK.sub("", header[:_LONGEST].strip()))
    if words in _LABELS:
        return _LABELS[words]
    if len(words) == 1 and re.fullmatch("[a-f]", words[0]):
        return "option"
    numbered = any(map(_ORDINAL.fullmatch, words))
    rest = tuple(w for w in words if w not in _FILLER_WORDS and not _ORDINAL.fullmatch(w))
    each = {_LABELS.get((word,)) for word in rest if word not in _RIGHT_WORDS | _WRONG_WORDS}
    if each <= {"answer", "option", "other", "correct"} and _WRONG_WORDS.intersection(rest):
        return "wrong"
    if each <= {"answer", "option", "other", "correct"} and _RIGHT_WORDS.intersection(rest):
        return "correct"
    if label := _LABELS.get(rest):
        return "option" if label == "answer" and numbered else label
    if each == {"answer", "option"}:
        return "option"
    if not rest and len(words) == 2 and words[0] == "a" and words[1].isdigit():
        return "option"
    if rest and _LABELS.get(rest[-1:]) == "other" and None not in each:
        return "correct" if "answer" in each and rest[-1] in ("no", "nr", "number") else "other"
    return None
