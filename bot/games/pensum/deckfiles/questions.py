"""From entries to questions that can be played in a chat."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.chat.command import UserError
from bot.chat.i18n import _, use_language
from bot.chat.text import clip
from bot.games.pensum.deckfiles import cleaning
from bot.games.pensum.deckfiles.choices import posed
from bot.games.pensum.deckfiles.cleaning import line, paragraph
from bot.games.pensum.deckfiles.entries import Entry
from bot.games.pensum.deckfiles.levels import MIDDLING, Level, levels
from bot.games.pensum.deckfiles.limits import (
    MAX_ALIASES,
    MAX_ANSWER,
    MAX_NOTE,
    MAX_QUESTION,
    MAX_TOPIC,
)
from bot.games.pensum.deckfiles.media import DeckMedia
from bot.games.pensum.deckfiles.reading import Problems
from bot.games.pensum.deckfiles.sheet import Place
from engines.pensum.cards import Question

_POINTS_AT_MEDIA = re.compile(
    r"\b(?:this|these|here|shown|picture[ds]?|image|photo|clip|hear|denne|dette|her|billedet"
    r"|dit|deze|hier|diese[rsnm]?|das|ce|cet|cette|ceci|ici|quest[aoie])\b",
    re.IGNORECASE,
)
_FORMULA_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:DIV/0|VALUE|REF|NUM|NULL)!)")
_ABOUT_ERRORS = re.compile("err[oe]|fejl|fout|fehler|excel", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Playable:
    place: Place
    topic: str
    level: Level
    question: Question


@dataclass(frozen=True)
class QuestionMaker:
    title: str
    """The topic of questions that have none."""
    lang: str
    media: DeckMedia
    problems: Problems
    show_options: bool

    def playable(self, entries: list[Entry]) -> Iterator[Playable]:
        """Those that can be played, without repeats. The others are reported."""
        return self._distinct(self._made(entries))

    def _made(self, entries: list[Entry]) -> Iterator[Playable]:
        meanings = levels({entry.level for entry in entries}, topics=any(e.topic for e in entries))
        title = clip(line(self.title), MAX_TOPIC) or "?"
        topics: dict[str, str] = {}
        wordings = Counter(text for text, _key in {(e.question, e.answers[0]) for e in entries})
        for entry in entries:
            level = meanings.get(entry.level, MIDDLING)
            try:
                question = self._question(entry, level, wordings[entry.question] > 1)
            except UserError as skipped:
                self.problems.add(entry.place, skipped.reason)
                continue
            if entry.level not in meanings:
                unknown = clip(line(entry.level), 30)
                reason = _("The level “{level}” is ignored: use A to E.", level=unknown)
                self.problems.add(entry.place, reason)
            if entry.topic not in topics:
                topics[entry.topic] = self._topic(entry) or title
            yield Playable(entry.place, topics[entry.topic], level, question)

    def _distinct(self, questions: Iterator[Playable]) -> Iterator[Playable]:
        """The same words under two topics, with two answers, are no repeat."""
        in_topic: dict[tuple[str, str], Place] = {}
        anywhere: dict[tuple[str, str], Place] = {}
        for found in questions:
            text = found.question.text.casefold().replace("\n", " ") + found.question.media
            first = in_topic.setdefault((text, found.topic.casefold()), found.place)
            elsewhere = anywhere.setdefault((text, found.question.key.casefold()), found.place)
            if first is found.place and elsewhere is found.place:
                yield found
            elif first is found.place and found.level.letter:
                # Skipping it would leave a hole in a card that its author wrote out.
                reason = _("Kept, but it repeats row {row}.", row=elsewhere.row)
                self.problems.add(found.place, reason)
                yield found
            else:
                reason = _("Skipped: it repeats row {row}.", row=min(first, elsewhere).row)
                self.problems.add(found.place, reason)

    def _question(self, entry: Entry, level: Level, repeated: bool) -> Question:
        """Raises the reason to skip it. `repeated` says that other rows have the same words
        and another key."""
        if entry.flaw:
            raise UserError(entry.flaw)
        plain = cleaning.plain if entry.html else str
        text, embedded = cleaning.split_media(entry.question)
        written, note = entry.answers, entry.note
        if gap := cleaning.cloze(text):
            text, written, note = gap[0], [gap[1]], note or written[0]
        text = paragraph(plain(text))
        options = [option for each in entry.options if (option := line(plain(each)))]
        if not options and not level.letter and not note:
            key, note = cleaning.split_note(plain(cleaning.without_sounds(written[0])))
            written = [key, *written[1:]] if note else written
        if not options:
            bare = (line(cleaning.without_sounds(answer)) for answer in written)
            written = [each for answer in bare for each in cleaning.alternatives(answer, self.lang)]
        answers = [line(plain(answer)) for answer in written]
        if "\ufffd" in text + answers[0]:
            raise UserError(_("Skipped: some of its letters were lost when it was saved."))
        media = self._media(entry, entry.media or plain(embedded), text, repeated)
        if not text and not media:
            raise UserError(_("Skipped: there is no question."))
        if not answers[0]:
            raise UserError(_("Skipped: there is no answer."))
        if _FORMULA_ERROR.fullmatch(answers[0]) and not _ABOUT_ERRORS.search(text):
            raise UserError(_("Skipped: “{key}” is a spreadsheet's error.", key=answers[0]))
        if len(answers[0]) > MAX_ANSWER:
            reason = _("Skipped: the answer is longer than {limit} characters.", limit=MAX_ANSWER)
            raise UserError(reason)
        if not text:
            with use_language(self.lang):
                text = str(_("What is this?"))
        # A card written out level by level is asked in its author's words.
        if len(text) <= MAX_QUESTION and (options or not level.letter):
            show = self.show_options or (repeated and not media)
            text, answers = posed(text, answers, options, self.lang, show=show)
        if len(text) > MAX_QUESTION:
            raise UserError(
                _("Skipped: the question is longer than {limit} characters.", limit=MAX_QUESTION)
            )
        note = clip(line(plain(note)), MAX_NOTE) if note else ""
        return Question(text, self._answers(entry, answers), media, note)

    def _media(self, entry: Entry, name: str, text: str, repeated: bool) -> str:
        """A question that can do without its picture is kept when that cannot be had."""
        try:
            return self.media.key(name) if name else ""
        except UserError as error:
            if repeated or text.count(" ") < 2 or _POINTS_AT_MEDIA.search(text):
                raise UserError(_("Skipped: {reason}", reason=error.reason)) from None
            reason = _("Kept without its picture or sound: {reason}", reason=error.reason)
            self.problems.add(entry.place, reason)
            return ""

    def _answers(self, entry: Entry, answers: list[str]) -> tuple[str, ...]:
        answers = list(dict.fromkeys(filter(None, answers)))
        kept = [answer for answer in answers if len(answer) <= MAX_ANSWER][: 1 + MAX_ALIASES]
        if len(kept) < len(answers):
            reason = _(
                "Some other answers are left out: at most {count}, of {limit} characters each.",
                count=MAX_ALIASES,
                limit=MAX_ANSWER,
            )
            self.problems.add(entry.place, reason)
        return tuple(kept)

    def _topic(self, entry: Entry) -> str:
        topic = line(cleaning.plain(entry.topic) if entry.html else entry.topic)
        if len(topic) > MAX_TOPIC:
            reason = _("The topic is cut to {limit} characters.", limit=MAX_TOPIC)
            self.problems.add(entry.place, reason)
        return clip(topic, MAX_TOPIC)
