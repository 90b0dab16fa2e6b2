"""What Pensum's players were shown and what they meant, against what lands on their pads."""

import re
from collections import defaultdict

PASSES = ("stop", "idk", "skip", "no clue", "ved det ikke", "pas", "Keine Ahnung", "je passe!")
CHATTER = ("lol", "hahaha", "😂", "ok thanks", "wait", "tak")
_QUESTION = re.compile(r"(qz\d+[a-e])\?.*?Time is up", re.DOTALL)
_ASKS_AGAIN = re.compile(r"Which table|Sorry|is paused|Not here")
"""Replies that leave it to the player to go on."""


class Answers:
    def __init__(self, now, counts):
        self._now = now
        self._counts = counts
        self._deadlines = defaultdict(dict)
        """For a table's question: the latest that each group or player has been shown."""
        self._refused = defaultdict(set)
        """The same for the chats that would not take it."""
        self._timely = {}
        """Answers that were sent in time and have not been taken, by input id."""

    def shown(self, message, reader, skew):
        if "Which table" in str(message.text):
            self._timely = {id: t for id, t in self._timely.items() if _name(t[2]) != reader}
        if question := _question_in(message):
            span = next(s for s in message.text.spans if s.kind in ("time", "hourglass"))
            until = int(span.value) + (skew if span.kind == "time" else self._now())
            self._deadlines[question][reader] = max(until, self._deadline(question, [reader]))

    def refused(self, message, reader):
        if question := _question_in(message):
            self._refused[question].add(reader)

    def sent(self, incoming, table, member):
        """An answer to the question that the member's seat has open, if it has one.

        One that others can read is always refused, though a crash may lose that reply.
        """
        pad = table.state.topic.pads[member.seat]
        if pad.unbeaten and not pad.draft and not incoming.visible_to_others:
            question = _open_question(table, pad)
            if self._now() < self._deadline(question, _readers([member])):
                self._timely[incoming.id] = question, member.seat, member.id
                self._counts["answers in time"] += 1

    def forget(self, incoming):
        self._timely.pop(incoming.id, None)

    def clock_jumped(self):
        """No bot can date the waiting answers then. It asks the question again."""
        self._counts["answers that a wrong clock could misdate"] += len(self._timely)
        self._timely.clear()

    def replied(self, incoming, message):
        if _ASKS_AGAIN.search(str(message.text)):
            self.forget(incoming)

    def breaches(self, old, new, request, waited):
        """`waited` gives the seconds since a time by the bot's clock."""
        if request:
            self.forget(request.incoming)
        if not (new.game == "pensum" and old and old.state and old.state.topic):
            return
        before, after = old.state.topic, new.state.topic
        if after is None or after.deal != before.deal:
            return
        said = request and request.call.command in ("", "answer") and request.call.text
        self._counts["passes"] += said in PASSES
        self._counts["chatter"] += said in CHATTER
        if said in CHATTER and _written(before) != _written(after):
            yield "misread", f"{said!r} changed a pad at table {new.id}"
        if said in PASSES and any(a and a.text == said for a in _written(after)):
            yield "misread", f"{said!r} is an answer at table {new.id}"
        for seat, was in before.pads.items():
            pad = after.pads[seat]
            if was.glass and not pad.glass and pad.answers == was.answers:  # It was put back.
                self._withdraw(_open_question(old, was), seat)
            ran_out = len(pad.answers) > len(was.answers) and not (request or was.draft)
            if ran_out and new.state.students[seat].awaited and not new.over:
                for detail in self._cut_short(old, seat, waited):
                    yield "cut short", f"{detail}, for seat {seat} at table {new.id}"

    def _cut_short(self, table, seat, waited):
        match, people = table.state, table.people_at(seat)
        question, readers = _open_question(table, match.topic.pads[seat]), _readers(people)
        until = self._deadline(question, readers)
        if question[1] is None:
            return
        open_chats = self._refused[question].isdisjoint(readers)
        if self._now() < until:
            yield f"{question[1]} closed {until - self._now()} s before the deadline shown"
        if any((question, seat, member.id) in self._timely.values() for member in people):
            yield f"a timely answer to {question[1]} did not count"
        if until:
            return
        if match.slow:
            yield f"{question[1]} ran out unseen"
        elif open_chats and waited(table, match.glass.set_at) < 2 * match.settings.seconds:
            yield f"the close of {question[1]} did not wait for its message"

    def _withdraw(self, question, seat):
        self._timely = {id: t for id, t in self._timely.items() if t[:2] != (question, seat)}

    def _deadline(self, question, readers):
        return max((self._deadlines[question].get(reader, 0) for reader in readers), default=0)


def _question_in(message):
    """The table and the tracer of a question that can be answered."""
    found = _QUESTION.search(str(message.text))
    return found and message.buttons and (message.buttons[0][0].call.table, found[1])


def _open_question(table, pad):
    found = re.search(r"qz\w+", table.state.topic.card.questions[len(pad.answers)].text)
    return table.id, found and found[0]


def _name(person):
    return person.partition(":")[2]


def _readers(members):
    return [reader for member in members for reader in (member.name, member.home)]


def _written(topic):
    pads = topic.pads.values()
    return [*(a for pad in pads for a in (*pad.answers, pad.draft)), *topic.along.values()]
