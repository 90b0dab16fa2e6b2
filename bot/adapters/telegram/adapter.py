"""Telegram as the rest of the bot sees it."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot

from bot.adapters.diagnosis import Finding, failure_cause, no_connection
from bot.adapters.telegram import commands, links
from bot.adapters.telegram.backlog import Backlog
from bot.adapters.telegram.client import (
    is_proxied,
    is_self_hosted,
    log_in,
    new_backoff,
    open_client,
)
from bot.adapters.telegram.connection import Connection
from bot.adapters.telegram.errors import FAILURES, classified
from bot.adapters.telegram.ids import PLATFORM, ChatIds, chat_named, person, user_id
from bot.adapters.telegram.inputs import Inputs, is_admin
from bot.adapters.telegram.replies import Replies
from bot.adapters.telegram.sender import Sender
from bot.chat.adapter import App, CannotStart, Delivery, Limits, Rights, TryLater
from bot.chat.incoming import Call, Chat
from bot.util.tasks import TaskSet
from bot.util.throttle import Rate

log = logging.getLogger(__name__)


class TelegramAdapter:
    name = PLATFORM
    ephemeral_replies = False
    limits = Limits(overall=Rate(30, 1), group=Rate(20, 60), chat=Rate(5, 5), person=Rate(60, 15))

    def __init__(self, token: str, api_url: str | None = None) -> None:
        self._token = token.strip()
        self._api_url = api_url
        self._username: str | None = None
        self._connected: Sender | None = None
        self.background = TaskSet()

    async def run(self, app: App) -> None:
        async with open_client(self._token, self._api_url) as bot:
            await self._log_in_when_reachable(bot)
            ids = ChatIds(app, await app.get_notes(PLATFORM))
            sender = self._connected = Sender(bot, app, ids)
            inputs = Inputs(bot, app, ids, sender, Replies(bot, app, sender, self.background))
            backlog = Backlog(bot, app, inputs, self.background)
            try:
                await backlog.resume()
                self.background.spawn(commands.register(bot, app))
                await Connection(bot, app, backlog).run()
            finally:
                self._connected = None
                await self.background.cancel_all()

    async def _log_in_when_reachable(self, bot: Bot) -> None:
        backoff = new_backoff()
        while True:
            try:
                self._username = (await log_in(bot)).username
            except FAILURES as error:
                if not backoff.failures:
                    cause = failure_cause(error, proxied=is_proxied(bot))
                    log.warning("Telegram cannot be reached: %s. Trying until it can", cause)
                await backoff.wait(error.seconds if isinstance(error, TryLater) else None)
            else:
                log.info("Connected to Telegram as @%s", self._username)
                return

    async def check(self) -> list[Finding]:
        """What `facedown doctor` reports. It takes no update, so a running bot is not disturbed."""
        async with open_client(self._token, self._api_url) as bot:
            try:
                me = await log_in(bot)
                with classified():
                    webhook = await bot.get_webhook_info()
            except FAILURES as error:
                return [no_connection(PLATFORM, error, proxied=is_proxied(bot))]
        about = (
            f"The bot is @{me.username}: {me.link}\n"
            f"Add it to a group: {links.invitation(me.username or '')}\n"
            "As an admin it hears every command, deletes secrets typed in the group and opens "
            "topics. As a plain member it may miss commands that do not end in "
            f"@{me.username}."
        )
        notes = []
        if not me.can_join_groups:
            notes.append("It may not join groups. Send /setjoingroups to @BotFather to allow that.")
        if webhook.url:
            notes.append("It has a webhook, which Facedown will delete when it starts.")
        if is_self_hosted(bot):
            notes.append(
                "For uploads, the server at TELEGRAM_API_URL must run with --local, "
                "and the bot must be able to read its working folder under the same path."
            )
        return [Finding("ok", about), *(Finding("note", note) for note in notes)]

    @asynccontextmanager
    async def sending_to(self, app: App, chat: str) -> AsyncIterator[tuple[Chat, str]]:
        if not (named := chat_named(chat)):
            raise CannotStart(
                "Name a Telegram chat by its id, such as telegram:-1001234567890, "
                "or by a message's link, such as telegram:https://t.me/c/1234567890/5."
            )
        async with open_client(self._token, self._api_url) as bot:
            me = await log_in(bot)
            self._connected = Sender(bot, app, ChatIds(app, {}))
            try:
                yield named, person(me).id
            finally:
                self._connected = None

    @property
    def _sender(self) -> Sender:
        if self._connected is None:
            raise TryLater
        return self._connected

    async def send(self, delivery: Delivery) -> str:
        return await self._sender.send(delivery)

    async def edit(self, handle: str, delivery: Delivery) -> None:
        await self._sender.edit(handle, delivery)

    async def delete(self, chat: Chat, handle: str) -> None:
        await self._sender.delete(chat, handle)

    async def open_thread(self, chat: Chat, title: str) -> Chat:
        return await self._sender.open_topic(chat, title)

    async def rights(self, group: Chat, person: str) -> Rights:
        if (user := user_id(person)) is None:
            return Rights()
        member = await self._sender.member(group, user)
        return Rights(is_admin(member), username=member.user.username or "")

    def link(self, call: Call) -> str | None:
        return links.link(self._username, call) if self._username else None
