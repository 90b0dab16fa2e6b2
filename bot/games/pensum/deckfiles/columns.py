"""Decides what each column is: by its owner's word, then by its header, then by its content."""

import re
from dataclasses import dataclass

from bot.chat.command import UserError
from bot.chat.i18n import _
from bot.chat.text import clip
from bot.games.pensum.deckfiles import keys
from bot.games.pensum.deckfiles.answer_column import find_answer, has_responses, key_style
from bot.games.pensum.deckfiles.content import MOSTLY, NUMBER, RESPONSE
from bot.games.pensum.deckfiles.headers import place_of
from bot.games.pensum.deckfiles.reading import Ambiguity, Column, Corrections, KeyStyle, Role
from bot.games.pensum.deckfiles.roles import Roles
from bot.games.pensum.deckfiles.sheet import Sheet

_ANSWER_NUMBER = re.compile(r"A\d{1,5}[.):] +(?=\S)")
_WORDS_AND_LINK = re.compile(r"\shttps?://").search


@dataclass(frozen=True)
class ColumnMap:
    """What the columns of one sheet are."""

    columns: tuple[Column, ...]
    """Those with anything in them."""
    at: dict[Role, list[int]]
    """Each role's columns, counted from 0."""
    keys: KeyStyle
    width: int
    """How many cells most rows have."""
    prefixes: dict[Role, re.Pattern[str]]
    """What the questions or the answers start with, and is no part of them."""
    true_or_false: bool
    """The answers are all T or F."""
    sentences: bool
    """The questions are full sentences, so a row that reads "Round 2" or "Total" is none."""
    responses: bool
    """The answers are worded as questions, as in Jeopardy."""
    named: bool
    """The header names the question."""
    written_out: bool
    """The levels are letters, as in an export, so the rows mean what they say."""
    guessed_answer: bool
    """Only their place says that these are the answers."""
    left_over: bool
    """A column without a role holds short, varied texts, which could be answers or options."""
    inferred: bool
    ambiguity: Ambiguity | None


def decide(sheet: Sheet, told: Corrections) -> ColumnMap:
    """The sheet's header must have been split from its rows."""
    roles = Roles(sheet, told)
    _name_the_rest(roles)
    _find_question(roles)
    named = any(roles.labels[at] in ("question", "clue") for at in roles.of("question"))
    if roles.of("question"):
        _find_topic(roles)
        find_answer(roles)
        _find_picture_round(roles)
    style = key_style(roles)
    columns = tuple(
        Column(at + 1, clip(name, 30), roles.given.get(at, "unused"), clip(found.values[0], 40))
        for at, (name, found) in enumerate(zip(roles.header, roles.content, strict=True))
        if found.values
    )
    answers = {value for at in roles.of("answer") for value in roles.content[at].values}
    unknown = not roles.written_out and any(roles.content[at].worded for at in roles.free(None))
    return ColumnMap(
        columns=columns,
        at={role: roles.of(role) for role in roles.given.values()},
        keys=style,
        width=roles.width,
        prefixes={} if roles.written_out else _prefixes(roles),
        true_or_false=answers == {"T", "F"} and not roles.written_out,
        sentences=not roles.written_out
        and any(roles.content[at].asking > MOSTLY / 2 for at in roles.of("question")),
        responses=has_responses(roles),
        named=named,
        written_out=roles.written_out,
        guessed_answer=roles.guessed_answer,
        left_over=any(roles.content[at].like_answers for at in roles.free(None, "answer")),
        inferred=roles.inferred or style != "text" or bool(roles.ambiguity) or unknown,
        ambiguity=roles.ambiguity,
    )


def _prefixes(roles: Roles) -> dict[Role, re.Pattern[str]]:
    found: dict[Role, re.Pattern[str]] = {}
    for at, role in roles.given.items():
        headless = roles.sheet.guessed or not roles.header[at]
        if role == "question" and roles.content[at].numbered:
            found[role] = NUMBER
        elif role == "answer" and roles.content[at].share(_ANSWER_NUMBER.match) >= 0.8:
            found[role] = _ANSWER_NUMBER
        elif headless and (label := roles.content[at].label(role)):
            found[role] = re.compile(re.escape(label))
    return found


def _name_the_rest(roles: Roles) -> None:
    """The roles that a header or a glance settles."""
    content = roles.content
    if _alternatives_are_options(roles):
        roles.labels = ["option" if label == "also" else label for label in roles.labels]
    rivals = sum(content[at].like_answers for at in roles.free(None)) > 1
    if not roles.of("answer") and not roles.free("answer", "correct", "option") and not rivals:
        roles.give("answer", roles.free("also")[:1], inferred=True)  # Such as "Accepted answers".
    roles.give("also", roles.with_overflow(roles.free("also")))
    roles.give("level", roles.free("level")[:1])
    notes = [at for at in roles.free("note") if roles.written_out or not content[at].numeric]
    roles.give("note", notes[:1])
    media = roles.free("media")
    of_options = [at for at in media if place_of(roles.header[at])]
    roles.give("media", [at for at in media if at not in of_options or len(of_options) < 3])
    for at in roles.free(None):
        others = len(roles.free(None, "question", "clue", "answer", "correct")) - 1
        if content[at].media and others >= 2:
            roles.give("media", [at], inferred=True)
        elif content[at].difficulties and others >= 2:
            roles.give("level", [at], inferred=True)
        elif at < 2 <= others and content[at].numbering and not _is_our_level(roles, at):
            roles.given[at] = "unused"
    if not roles.of("level") and len(content) > 3 and _is_our_level(roles, 1):
        roles.give("level", [1], inferred=True)
        roles.give("also", roles.free(None)[3:], inferred=True)


def _alternatives_are_options(roles: Roles) -> bool:
    """That word means other right answers, unless the key names one of them."""
    columns = roles.free("also")
    return (
        bool(columns)
        and all(roles.header[at].casefold().startswith("alternati") for at in columns)
        and any(
            max(keys.fit(roles.rows, key, columns)) >= MOSTLY
            for key in roles.of("answer") or roles.free("correct", "answer")
        )
    )


def _is_our_level(roles: Roles, at: int) -> bool:
    """A deck in our own order may have lost its header."""
    if at != 1 or any(roles.header) or len(roles.content) not in (4, 5):
        return False
    marks = roles.content[1].share(lambda cell: len(cell) == 1 and cell in "ABCDEabcde12345")
    keyed = len(roles.content) == 5 and roles.content[4].share(keys.pointers) == 1
    return marks == 1 and not keyed and roles.content[2].length > roles.content[0].length


def _find_question(roles: Roles) -> None:
    if roles.of("question"):
        return
    content = roles.content
    named = [at for at in roles.free("question", "clue") if content[at].values]
    unnamed = roles.free(None, "topic", "other")
    _refuse_side_by_side(roles, named or [at for at in unnamed if content[at].asking > MOSTLY])
    asking = max(unnamed, key=lambda at: content[at].asking, default=None)
    if asking is not None and content[asking].asking < 0.3:
        asking = None
    worded = [at for at in named if not content[at].numbering]
    worded.sort(key=lambda at: content[at].numeric or content[at].repeats)  # A school "term".
    if worded or (named and (asking is None or roles.written_out)):
        roles.give("question", (worded or named)[:1])
    elif asking is not None and (clue := _clue_of(roles, asking)) is not None:
        roles.give("question", [clue], inferred=True)
        roles.give("answer", [asking], inferred=True)
    elif asking is not None:
        roles.give("question", [asking], inferred=True)
    else:
        _guess_question(roles)


def _clue_of(roles: Roles, asking: int) -> int | None:
    """The column of longer clues before one that reads "What is…?", as in Jeopardy."""
    content, before = roles.content, asking - 1
    if before not in roles.free(None) or content[asking].share(RESPONSE.fullmatch) < MOSTLY:
        return None
    return before if content[before].length > 1.5 * content[asking].length else None


def _guess_question(roles: Roles) -> None:
    """Where no column is named so, and none has question marks."""
    content = roles.content
    full = [at for at in roles.free(None) if content[at].filled >= 0.5]
    full = full or [at for at in roles.free("topic", "other") if content[at].length > 15]
    if not full and roles.free("answer", "correct"):
        full = roles.of("media")[:1]
    if len(full) > 2:
        full = [at for at in full if not content[at].repeats] or full
    by_length = sorted(full, key=lambda at: -content[at].length)
    if not full or (content[full[0]].numeric and len(content) > 2):
        roles.ask(_("I cannot tell which column has the questions."))
    elif len(full) <= 2:
        roles.give("question", full[:1], inferred=True)
    else:
        roles.give("question", by_length[:1], inferred=True)
        if by_length[0] != full[0] or content[full[0]].length < 1.5 * content[full[1]].length:
            choices: list[dict[int, Role]] = [{at: "question"} for at in full]
            roles.ask(_("I cannot tell which column has the questions."), *choices)


def _find_picture_round(roles: Roles) -> None:
    """Make the questions' column that of the media, if it holds only file names or links."""
    at = roles.of("question")[0]
    files = roles.content[at].media and not roles.content[at].share(_WORDS_AND_LINK)
    if not roles.of("media") and (roles.labels[at] == "media" or (files and not roles.labels[at])):
        roles.given[at] = "media"


def _refuse_side_by_side(roles: Roles, questions: list[int]) -> None:
    names = {roles.header[at].casefold().rstrip(" 0123456789") for at in questions}
    if len(questions) > 1 and len(names) == 1 and questions[1] - questions[0] > 1:
        raise UserError(
            _(
                "The questions stand in blocks side by side. "
                "Put the blocks below each other, or each on a sheet of its own."
            )
        )


def _find_topic(roles: Roles) -> None:
    content = roles.content
    named = [at for at in roles.free("topic", "subject", "round") if content[at].values]
    varied = [at for at in named if content[at].varies] or named
    roles.give("topic", ([at for at in varied if content[at].repeats] or varied)[:1])
    question, unnamed = roles.of("question")[0], roles.free(None)
    before = [at for at in unnamed if at < question and not content[at].numeric]
    before = [at for at in before if not content[at].letters and not content[at].truths]
    if not any(roles.header) and not any(at > question for at in unnamed):
        before = [at for at in before[:-1] if content[at].repeats]
    elif any(roles.header):
        before = [at for at in before if content[at].repeats and not roles.header[at]]
    roles.give("topic", before[:1], inferred=True)
