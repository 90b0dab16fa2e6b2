"""What the admin of a deck is shown: previews of uploads, and cards with their keys."""

import re
from collections.abc import Iterable

from bot.chat.i18n import _, name_list, ngettext
from bot.chat.incoming import Chat
from bot.chat.text import BLANK, Text, as_text, bold, clip, copyable, joined, lines, words
from bot.games.pensum.cards.importing import ImportResult
from bot.games.pensum.cards.own import OwnDeck
from bot.games.pensum.deckfiles import Corrections, Reading
from bot.games.pensum.deckfiles.reading import Column
from bot.games.pensum.deckfiles.wording import KEY_STYLES, ROLES, column_name, how_it_was_read
from bot.games.pensum.messages import pieces
from engines.pensum.cards import LEVELS, Card, Question

QUESTIONS_SHOWN = 3
OTHER_ANSWERS_SHOWN = 3
_OPTION_LABEL = re.compile(r"(?<!\S)([A-Za-z]|\d\d?)\) ")


def title(deck: OwnDeck) -> Text:
    return bold(deck.name) + words(" – ") + ngettext("{n} card", "{n} cards", deck.cards)


def with_key(question: Question, limit: int = 110) -> Text:
    media = pieces.media(question)
    sign = "" if not media else "🔊 " if media.kind == "sound" else "🖼️ "
    asked = as_text(clip(question.text, limit))
    keyed = words(sign) + asked + words(" → ") + bold(clip(question.key, 50))
    labels = _OPTION_LABEL.findall(question.text)
    others = [_short(answer) for answer in question.answers[1:] if answer not in labels]
    if not others:
        return keyed
    also = _("Also right: {answers}", answers=name_list(others, OTHER_ANSWERS_SHOWN))
    return keyed + words(" · ") + also


def bullets(questions: Iterable[Question]) -> Text:
    return lines(*(words("• ") + with_key(question) for question in questions))


def problems(result: ImportResult) -> Text | None:
    found = [problem.text() for problem in result.preview.problems]
    if result.all_problems:
        found.append(_("The attached file lists all {count} problems.", count=result.problems))
    return lines(BLANK, *found) if found else None


def preview(result: ImportResult) -> Text:
    """The counts, the first questions with their keys, how the file was read, and its problems."""
    reading = result.preview
    first = [question for card in reading.cards for question in card.questions][:QUESTIONS_SHOWN]
    counts = (
        ngettext("{n} question", "{n} questions", reading.questions),
        ngettext("{n} card", "{n} cards", result.cards),
    )
    return lines(
        joined(", ", counts),
        bullets(first) if first else None,
        BLANK,
        joined(" · ", how_it_was_read(reading)),
        problems(result),
    )


def columns(shown: Iterable[Column]) -> Text:
    return lines(
        _("Which column do you want to change?"),
        *(
            words(f"{column.number}. ")
            + bold(_(ROLES[column.role]))
            + words(": ")
            + joined(" – ", filter(None, map(_short, (column.name, column.example))))
            for column in shown
        ),
    )


def choice(correction: Corrections, reading: Reading) -> Text:
    """The label of a button that settles an ambiguity."""
    if correction.keys:
        return _(KEY_STYLES[correction.keys])
    if correction.encoding:
        return _("Read it as {encoding}", encoding=correction.encoding.upper())
    roles = {column.number: column.role for column in reading.columns}
    if all(roles.get(int(name)) == role for name, role in correction.roles.items()):
        return _("It is right as shown")
    if "also" in correction.roles.values():
        return _("All of them are right")
    name, role = next(iter(correction.roles.items()))
    column = next((each for each in reading.columns if str(each.number) == name), None)
    return joined(": ", (_(ROLES[role]), column_name(column) if column else name))


def card(deck: OwnDeck, number: int, shown: Card) -> Text:
    place = _("Card {number} of {count}", number=number, count=deck.cards)
    return lines(
        bold(shown.topic) + words(" · ") + place,
        *(
            words(f"{level}. ") + with_key(question, 200)
            for level, question in zip(LEVELS, shown.questions, strict=False)
        ),
    )


def as_typed(question: Question) -> Text:
    """The line that would write the question, to copy and correct."""
    text, answers = " ".join(question.text.split()), "|".join(question.answers)
    simple = text.endswith("?") and text.count("?") == 1 and "?" not in answers
    if simple:
        return copyable(f"{text} {answers}")
    return lines(copyable(f"Q: {text}"), copyable(f"A: {answers}"))


def how_to_play(name: str, owner: Chat, here: Chat) -> Text:
    if owner.private:
        where = _("Play it here, or as the quizmaster in a group, with:")
    else:
        where = _("Play it here with:") if owner == here else _("Play it in the group with:")
    return lines(BLANK, where, copyable(f"/pensum deck={name}"))


def _short(text: str) -> str:
    return clip(text, 24)
