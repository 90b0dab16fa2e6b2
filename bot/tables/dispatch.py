"""The dispatcher: the one way in, from an input to its commit and its response."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import partial

from bot.chat.adapter import Adapter, Response
from bot.chat.command import NotHere, UserError
from bot.chat.i18n import DEFAULT, _, supported, use_language
from bot.chat.incoming import Call, Chat, Incoming
from bot.chat.message import Message, Reply, button
from bot.chat.names import visible_form
from bot.chat.text import Text, clip, joined, words
from bot.outbox.post import Placing
from bot.tables import held_inputs, routing
from bot.tables.handlers import (
    ChatCommand,
    CommandRegistry,
    DeferredPosts,
    DeferredReply,
    HandlerResult,
    OpenTable,
    Saved,
)
from bot.tables.lobby.opening import TableOpener
from bot.tables.request import Redelivered, Request, Services
from bot.tables.routing import Router
from bot.util.throttle import Rate, Throttle

log = logging.getLogger(__name__)

MAX_NAME = 32

OnShown = Callable[[int, tuple[str, ...], Chat], Awaitable[None]]
"""Told of a table, the ids of its turns that a reply has shown, and the reader's inbox."""


class Dispatcher:
    """Makes a `Request` of each input, runs its handler, and builds the response."""

    def __init__(
        self,
        services: Services,
        registry: CommandRegistry,
        router: Router,
        opener: TableOpener,
        adapters: Mapping[str, Adapter],
        on_shown: OnShown,
    ) -> None:
        self._services = services
        self._registry = registry
        self._router = router
        self._opener = opener
        self._adapters = adapters
        self._on_shown = on_shown
        self._rates = {name: Throttle(a.limits.person) for name, a in adapters.items()}
        self._warnings = Throttle(Rate(1, 10))

    async def request_for(self, incoming: Incoming) -> Request:
        chat = incoming.chat
        ephemeral = not chat.private and self._adapters[chat.platform].ephemeral_replies
        return await Request.of(self._services, incoming, ephemeral=ephemeral)

    async def receive(self, incoming: Incoming) -> Response:
        sender = incoming.sender
        name = clip(sender.name, MAX_NAME)
        name = name if visible_form(name) else "?"
        if name != sender.name:
            incoming = replace(incoming, sender=replace(sender, name=name))
        with use_language(supported(sender.lang) or DEFAULT):
            # By the time of sending, so that a backlog taken in at once is no flood.
            if not self._rates[incoming.chat.platform].admits(sender.id, incoming.sent_at):
                return self._slow_down(incoming)
            try:
                # An upload can take long, and its sender's answers must not wait behind it.
                async with self._services.locks(
                    (sender.id, "upload") if incoming.upload else sender.id
                ):
                    request = await self.request_for(incoming)
                    with use_language(request.lang):
                        saved = await self._handle(request)
                    await request.commit()  # Even a refusal: sent again, it might be accepted.
                with use_language(request.lang):
                    return await self._respond(request, saved)
            except Redelivered:
                return Response()
            except Exception:
                log.exception("Could not handle %s", self._for_the_log(incoming))
                sorry = _("Sorry, something went wrong on my side. Please try that again.")
                return Response(Reply(Message(sorry), brief=True))

    async def preview(self, incoming: Incoming) -> Message | None:
        """The reply that a table's command would give, with nothing saved."""
        commands = self._registry.table_commands.get(incoming.call.command)
        request = await self.request_for(incoming)
        with use_language(request.lang), suppress(UserError):
            reply = await self._router.rehearse(request, commands) if commands else None
            if isinstance(reply, Reply) and not reply.brief:
                return reply.message
        return None

    async def _handle(self, request: Request) -> Saved:
        try:
            result = await self._dispatch(request)
            while isinstance(result, Incoming | OpenTable):
                if isinstance(result, OpenTable):
                    result = await self._opener.open(request, result)
                else:
                    request.incoming = result
                    result = await self._dispatch(request)
        except UserError as error:
            return Saved(_refusal(error))
        assert not isinstance(result, DeferredPosts), "only a table command is continued"
        return result if isinstance(result, Saved) else Saved(result)

    async def _dispatch(self, request: Request) -> HandlerResult:
        registry, name = self._registry, request.call.command
        command = registry.commands.get(name)
        if name and command is None:
            raise UserError(self._unknown(name))
        if request.incoming.visible_to_others and (command is None or command.reply == "secret"):
            return await self._refuse_in_the_open(request)
        if not name:
            return await self._plain_text(request)
        if handler := registry.chat_commands.get(name):
            return await _run(handler, request)
        return await self._router.route(request, registry.table_commands[name])

    async def _plain_text(self, request: Request) -> HandlerResult:
        """Offer text to the tables, then to the fallbacks. A file or a list goes to those first."""
        request.writes.append(held_inputs.stop_awaiting(request.sender.id))
        text = request.call.text.strip()
        unusual = request.incoming.upload or "\n" in text
        if unusual and (result := await self._fall_back(request)):
            return result
        if not text:
            raise UserError(_("I can only read text. /help shows what I can do."))
        try:
            return await self._router.route(request, self._registry.table_commands[""])
        except NotHere:
            if not unusual and (result := await self._fall_back(request)):
                return result
            if self._router.is_chatter(text):
                return None
            raise

    async def _fall_back(self, request: Request) -> HandlerResult:
        for handler in self._registry.chat_commands.values():
            if handler.fallback and (result := await _run(handler, request)):
                return result
        return None

    async def _refuse_in_the_open(self, request: Request) -> Reply | None:
        """Refuse a secret that was typed in the open, and show the way to the private chat."""
        registry, call = self._registry, request.call
        commands = registry.table_commands.get(call.command)
        onward = Call(call.command, payload=request.chat.group)
        if commands is not None:
            tables = await routing.candidates(request, commands)
            tables = await self._router.tables_accepting(request, commands, tables)
            if not call.command and not tables:
                return None  # Only chatter.
            # The button leads to the game's own prompt, and never makes the move itself.
            prompt = registry.table_commands[""].get(tables[0].game) if tables else None
            if prompt and not (call.command and registry.commands[call.command].linked):
                onward = Call(prompt.command.name)
            onward = Call(onward.command, table=tables[0].id if len(tables) == 1 else None)
            if len(tables) == 1 and not tables[0].member(request.sender.id):
                onward = replace(onward, payload=f"~{tables[0].ticket(request.chat)}")
        elif call.text and not request.incoming.upload:  # A link has no room for the text.
            token = held_inputs.hold(request, replace(onward, text=call.text))
            onward = Call("onward", payload=token)
        leaked = bool(commands is not None or call.text or request.incoming.upload)
        if leaked:
            text = _(
                "🤫 Not here, {player}: others can read it. Tell me in private.",
                player=request.sender.name,
            )
        else:
            text = _("That is for your eyes only.")
        go = button(_("Go on in private"), onward, primary=True, private=True)
        return Reply(Message(text, ((go,),)), erase=leaked)

    async def _respond(self, request: Request, saved: Saved) -> Response:
        while isinstance(saved.reply, DeferredReply):
            try:
                result = await saved.reply.reply()
            except UserError as error:
                result = _refusal(error)
            more = result if isinstance(result, Saved) else Saved(result)
            saved = replace(
                saved,
                reply=more.reply,
                response_posts=saved.response_posts + more.response_posts,
                ephemeral=saved.ephemeral + more.ephemeral,
            )
        replies = [saved.reply] if saved.reply else []
        replies += [
            Reply(post.message, "secret", replaces=post.placing is Placing.EDIT)
            for post in saved.ephemeral
            if post.placing is not Placing.REFRESH
        ]
        if (
            not (replies or saved.response_posts or request.incoming.tapped)
            and request.call.command
        ):
            replies = [Reply(Message(_("Done.")), brief=True)]
        toast = next(filter(None, (queued.post.toast for queued in saved.response_posts)), "")
        inbox = Chat.inbox(request.sender.id)
        on_shown = partial(self._on_shown, saved.table, saved.turns_shown, inbox)
        return Response(
            _merged(replies),
            bool(saved.response_posts),
            toast,
            on_shown if saved.turns_shown else None,
        )

    def _unknown(self, name: str) -> Text:
        listed = [command.name for command in self._registry.commands.values() if command.listed]
        if near := get_close_matches(name[:32], listed, n=1):
            meant = words(f"/{near[0]}")
            return _("I don't know that command. Did you mean {command}?", command=meant)
        return _("I don't know that command. /help lists them all.")

    def _for_the_log(self, incoming: Incoming) -> str:
        """A name for the input that holds nothing that its sender typed."""
        name = incoming.call.command
        return f"/{name}" if name in self._registry.commands else "a message"

    def _slow_down(self, incoming: Incoming) -> Response:
        if not self._warnings.admits(incoming.sender.id, incoming.sent_at):
            return Response()
        text = _("That is too fast for me. Wait a few seconds, then send it again.")
        return Response(Reply(Message(text), brief=True))


async def _run(handler: ChatCommand, request: Request) -> HandlerResult:
    args = handler.command.read(request.call.text, request.incoming.options)
    with use_language(request.lang_for(handler.command.reply)):
        return await handler.run(request, args)


def _refusal(error: UserError) -> Reply:
    return Reply(Message(error.reason, error.buttons), brief=not error.buttons)


def _merged(replies: list[Reply]) -> Reply | None:
    """One reply with all of their text, and the newest controls and picture."""
    if len(replies) < 2:
        return next(iter(replies), None)
    messages = [reply.message for reply in replies]
    newest = messages[-1]
    pictured = next((message for message in reversed(messages) if message.picture), newest)
    text = joined("\n\n", (message.text for message in messages))
    message = replace(newest, text=text, picture=pictured.picture, alt=pictured.alt)
    return replace(replies[-1], message=message)
