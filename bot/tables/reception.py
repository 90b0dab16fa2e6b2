"""The one way in: from an input to its commit and its reply."""

import logging
from dataclasses import replace
from difflib import get_close_matches

from bot.chat.command import Objection
from bot.chat.incoming import Call, Incoming
from bot.chat.language import DEFAULT, _, speaking, supported
from bot.chat.message import Message, Reply, button
from bot.chat.platform import Rate, Receipt
from bot.chat.text import Text, clip, joined, words
from bot.tables import routing
from bot.tables.directory import Directory
from bot.tables.hall import Hall
from bot.tables.handlers import Later, Outcome
from bot.tables.throttle import Throttle
from bot.tables.visit import Redelivered, Visit

log = logging.getLogger(__name__)

MAX_NAME = 32


class Reception:
    def __init__(self, hall: Hall, directory: Directory) -> None:
        self._hall = hall
        self._directory = directory
        self._rates = {name: Throttle(a.limits.person) for name, a in hall.adapters.items()}
        self._warnings = Throttle(Rate(1, 10))

    async def receive(self, incoming: Incoming) -> Receipt:
        sender = incoming.sender
        incoming = replace(
            incoming, sender=replace(sender, name=clip(sender.name, MAX_NAME) or "?")
        )
        with speaking(supported(sender.lang) or DEFAULT):
            # By the time of sending, so that a backlog taken in at once is no flood.
            if not self._rates[incoming.chat.platform].admits(sender.id, incoming.sent_at):
                return self._slow_down(incoming)
            try:
                return await self._receive(incoming)
            except Redelivered:
                return Receipt()
            except Exception:
                log.exception("Could not handle %s", self._named(incoming))
                sorry = _("Sorry, something went wrong on my side. Please try that again.")
                return Receipt(Reply(Message(sorry), brief=True))

    async def _receive(self, incoming: Incoming) -> Receipt:
        async with self._hall.lock(incoming.sender.id):
            visit = await Visit.of(self._hall, incoming)
            with speaking(visit.lang):
                outcome = await self._handle(visit)
            if not visit.committed:
                await visit.commit()  # Even a refusal: redelivered later, it might be accepted.
        with speaking(visit.lang):
            if isinstance(outcome, Later):
                try:
                    outcome = await outcome.reply()
                except Objection as objection:
                    outcome = _objecting(objection)
            return Receipt(_reply(visit, outcome), visit.posted)

    async def _handle(self, visit: Visit) -> Reply | Later | None:
        try:
            outcome = await self._dispatch(visit)
            while isinstance(outcome, Incoming):
                visit.incoming = outcome
                outcome = await self._dispatch(visit)
        except Objection as objection:
            return _objecting(objection)
        return outcome

    async def _dispatch(self, visit: Visit) -> Outcome:
        directory, incoming = self._directory, visit.incoming
        name = incoming.call.command
        if not name and incoming.upload and not incoming.overheard and directory.taking_files():
            return replace(incoming, call=Call(directory.taking_files()))
        command = directory.commands.get(name)
        if name and command is None:
            raise Objection(self._unknown(name))
        if incoming.overheard and (command is None or command.reply == "secret"):
            return await self._hush(visit)
        if command and (errand := directory.errands.get(name)):
            args = command.read(incoming.call.text, incoming.options)
            with speaking(visit.lang_for(command.reply)):
                return await errand.run(visit, args)
        if not name and not incoming.call.text.strip():
            raise Objection(_("I can only read text. /help shows what I can do."))
        return await routing.route(visit, directory.moves[name])

    async def _hush(self, visit: Visit) -> Reply | None:
        """Refuse a secret that was typed in the open, and show the way to the private chat."""
        call, moves = visit.call, self._directory.moves.get(visit.call.command)
        onward = Call(call.command, cue=visit.chat.group)
        if moves is not None:
            tables = await routing.candidates(visit, moves)
            tables = await routing.fitting(visit, moves, tables)
            if not call.command and not tables:
                return None  # Only chatter.
            # The button leads to the game's own prompt, and never makes the move itself.
            prompt = self._directory.moves[""].get(tables[0].game) if tables else None
            if prompt and not (call.command and self._directory.commands[call.command].linked):
                onward = Call(prompt.command.name)
            onward = Call(onward.command, table=tables[0].id if len(tables) == 1 else None)
        spilt = bool(moves is not None or call.text or visit.incoming.upload)
        if spilt:
            text = _(
                "🤫 Not here, {player}: others can read it. Tell me in private.",
                player=visit.sender.name,
            )
        else:
            text = _("That is for your eyes only.")
        go = button(_("Go on in private"), onward, primary=True, private=True)
        return Reply(Message(text, ((go,),)), erase=spilt)

    def _unknown(self, name: str) -> Text:
        listed = [command.name for command in self._directory.commands.values() if command.listed]
        if near := get_close_matches(name[:32], listed, n=1):
            meant = words(f"/{near[0]}")
            return _("I don't know that command. Did you mean {command}?", command=meant)
        return _("I don't know that command. /help lists them all.")

    def _named(self, incoming: Incoming) -> str:
        """For the log, which must hold nothing that a player typed."""
        name = incoming.call.command
        return f"/{name}" if name in self._directory.commands else "a message"

    def _slow_down(self, incoming: Incoming) -> Receipt:
        if not self._warnings.admits(incoming.sender.id, incoming.sent_at):
            return Receipt()
        text = _("That is too fast for me. Wait a few seconds, then send it again.")
        return Receipt(Reply(Message(text), brief=True))


def _objecting(objection: Objection) -> Reply:
    return Reply(Message(objection.reason, objection.buttons), brief=not objection.buttons)


def _reply(visit: Visit, reply: Reply | None) -> Reply | None:
    if visit.whispered:
        return _merged([reply, *visit.whispered] if reply else visit.whispered)
    incoming = visit.incoming
    if reply or visit.posted or incoming.tapped or not incoming.call.command:
        return reply
    return Reply(Message(_("Done.")), brief=True)


def _merged(replies: list[Reply]) -> Reply:
    """One reply must carry it all, and the newest controls and picture are the ones to keep."""
    messages = [reply.message for reply in replies]
    newest = messages[-1]
    pictured = next((message for message in reversed(messages) if message.picture), newest)
    text = joined("\n\n", (message.text for message in messages))
    message = replace(newest, text=text, picture=pictured.picture, alt=pictured.alt)
    return replace(replies[-1], message=message)
