"""A stand-in for the Bot API on loopback, which refuses what Telegram would refuse.

async with FakeTelegram() as api:      # Run a bot with TOKEN and api.url.
    api.write("Ann", "/help")
    await api.until(lambda: api.shown)
"""

import re
from contextlib import suppress
from dataclasses import replace
from time import time

from aiohttp import web

from tests.support import telegram_rules as rules
from tests.support.telegram_rules import Malformed, Refusal, require
from tests.support.telegram_world import BOT, TOKEN, Shown, World, member


class FakeTelegram(World):
    def __init__(self, clock=time, *, rates=False, on_show=None):
        """With `rates`, it answers 429 past 30 messages a second, or 20 a minute to a group."""
        super().__init__(clock)
        self.rates = rates
        self.on_show = on_show or (lambda shown: None)
        self.token = TOKEN
        self.shown = []
        """Messages, edits and toasts, in order."""
        self.opened = []
        """The players whom the answer to a tap sent to a link, each with that link."""
        self.calls = []
        """Each request's method and HTTP status."""
        self.malformed = []
        self.menus = {}
        self.webhook = ""
        self.poll = None
        """The long poll that is waiting just now."""
        self._faults = {}
        self._expired = None
        self._sent_at = []

    async def __aenter__(self):
        app = web.Application(client_max_size=50 * 2**20)
        app.router.add_post("/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/documents/{file_id}", self._download)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    @property
    def drained(self):
        """The bot has confirmed every update, and waits for more."""
        return bool(self.poll) and not self.updates

    def fail(self, method, *faults):
        """Spoil the next requests, one each.

        A fault is a `Refusal`, an HTTP status, "hang up", or a coroutine function that delays it.
        """
        self._faults.setdefault(method, []).extend(faults)
        self.notify()

    def expire_poll(self):
        """For a clock that leaps: the long poll's time is up."""
        self._expired = self.poll
        self.notify()

    def count(self, method, status=200):
        return self.calls.count((method, status))

    async def _serve(self, request):
        method = request.match_info["method"]
        try:
            response = await self._respond(request, method)
        except Refusal as refusal:
            self.malformed += [(method, refusal.body)] if isinstance(refusal, Malformed) else []
            response = web.json_response(refusal.body, status=refusal.body["error_code"])
        self.calls.append((method, response.status))
        self.notify()
        return response

    async def _respond(self, request, method):
        if request.match_info["token"] != self.token:
            raise Refusal("Unauthorized", 401)
        fields = rules.parameters(method, await request.post())
        if method == "getUpdates":
            await self._wait_for_updates(**fields)
        if self._faults.get(method):
            fault = self._faults[method].pop(0)
            if isinstance(fault, Refusal):
                raise fault
            if fault == "hang up":
                request.transport.abort()
                fault = 499
            if isinstance(fault, int):
                return web.Response(status=fault, text=f"<html>No way to {request.path}</html>")
            await fault()
        result = getattr(self, "_" + re.sub("[A-Z]", r"_\g<0>", method).lower())(**fields)
        return web.json_response({"ok": True, "result": result})

    async def _download(self, request):
        if request.match_info["token"] != self.token:
            raise web.HTTPNotFound
        return web.Response(body=self.files[request.match_info["file_id"]])

    async def _wait_for_updates(self, offset=0, limit=100, timeout=0, allowed_updates=None):  # noqa: ASYNC109
        require(1 <= limit <= 100, "limit is out of range")
        if self.webhook:
            raise Refusal("can't use getUpdates method while webhook is active", 409)
        self.wanted = allowed_updates or self.wanted
        now = self.clock()
        self.updates = [
            (u, end) for u, end in self.updates if u["update_id"] >= offset and end > now
        ]
        if not timeout:
            return
        poll = self.poll = object()
        self.notify()

        def is_over():
            ended = self.poll is not poll or self._expired is poll
            return ended or self.updates or self._faults.get("getUpdates")

        try:
            with suppress(TimeoutError):
                await self.until(is_over, timeout)
            if self.poll is not poll:
                raise Refusal("terminated by other getUpdates request", 409)
        finally:
            self.poll = None if self.poll is poll else self.poll
            self.notify()

    def _get_updates(self, offset=0, limit=100, **_):
        return [update for update, _end in self.updates if update["update_id"] >= offset][:limit]

    def _get_me(self):
        return BOT | {"can_join_groups": True, "can_read_all_group_messages": False}

    def _get_webhook_info(self):
        waiting = len(self.updates)
        return {
            "url": self.webhook,
            "has_custom_certificate": False,
            "pending_update_count": waiting,
        }

    def _delete_webhook(self, drop_pending_updates=False):
        self.webhook, self.updates = "", [] if drop_pending_updates else self.updates
        return True

    def _set_my_commands(self, commands, language_code=""):
        rules.check_commands(commands)
        self.menus[language_code] = {c["command"]: c["description"] for c in commands}
        return True

    def _send_message(self, text, entities=(), link_preview_options=None, **fields):
        return self._send("text messages", text, entities, **fields)

    def _send_photo(self, photo, caption="", caption_entities=(), **fields):
        return self._send("photos", caption, caption_entities, photo=self._photo(photo), **fields)

    def _send_document(self, document, caption="", caption_entities=(), **fields):
        require(document[1], "file must be non-empty")
        return self._send("documents", caption, caption_entities, file=document, **fields)

    def _send(
        self, kind, text, entities, chat_id, message_thread_id=None, reply_markup=None, **attached
    ):
        room = self._reach(chat_id)
        if kind in room.forbidden:
            raise Refusal(f"not enough rights to send {kind} to the chat")
        if message_thread_id and message_thread_id not in (room.topics or ()):
            raise Refusal("message thread not found")
        shown = Shown(
            room.name,
            text,
            next(room.numbers),
            tuple(entities),
            topic=message_thread_id,
            **attached,
        )
        return self._show(room, shown, reply_markup)

    def _edit_message_text(self, text, entities=(), link_preview_options=None, **fields):
        return self._edit(**fields, text=text, entities=tuple(entities), photo=None, file=None)

    def _edit_message_media(self, media, **fields):
        require(media["type"] == "photo", "the stand-in edits only photos")
        text, entities = media.get("caption", ""), tuple(media.get("caption_entities", ()))
        return self._edit(**fields, text=text, entities=entities, photo=self._photo(media["media"]))

    def _edit_message_reply_markup(self, **fields):
        return self._edit(**fields)

    def _edit(self, chat_id, message_id, reply_markup=None, **changes):
        room = self._reach(chat_id)
        old = self.screen.get((room, message_id))
        if old is None:
            raise Refusal("message to edit not found")
        new = replace(old, edit=True, **changes)
        if (old.photo or old.file) and not (new.photo or new.file):
            raise Refusal("there is no text in the message to edit")
        return self._show(room, new, reply_markup)

    def _show(self, room, shown, markup):
        rules.check_text(shown.text, shown.entities, caption=bool(shown.photo or shown.file))
        rules.check_keyboard(markup)
        shown = replace(shown, rows=tuple(markup["inline_keyboard"]) if markup else ())
        self._count_against_rates(room)
        if shown == self.screen.get((room, shown.number)):
            raise Refusal("message is not modified: specified new message content is the same")
        self.screen[room, shown.number] = shown
        room.bot_spoke = True
        self._record(shown)
        message = self.envelope(room, BOT, shown.number, shown.topic)
        if shown.photo:
            message["photo"] = [self.store(shown.photo) | rules.photo_size(shown.photo)]
        return message | {"caption" if shown.photo or shown.file else "text": shown.text}

    def _record(self, shown):
        self.shown.append(shown)
        self.on_show(shown)

    def _photo(self, photo):
        require(isinstance(photo, tuple) or photo in self.files, "wrong file identifier")
        content = photo[1] if isinstance(photo, tuple) else self.files[photo]
        rules.photo_size(content)
        return content

    def _reach(self, chat_id):
        room = self.rooms.get(chat_id)
        if room is None:
            raise Refusal("chat not found")
        if room.id != chat_id:
            raise Refusal(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=room.id
            )
        if room.name in self.closed and room.private:
            raise Refusal("bot can't initiate conversation with a user", 403)
        if room.name in self.closed:
            raise Refusal("bot was kicked from the group chat", 403)
        return room

    def _count_against_rates(self, room):
        if not self.rates:
            return
        now = self.clock()
        windows = [(self._sent_at, 30, 1), *([] if room.private else [(room.sent_at, 20, 60)])]
        for times, most, seconds in windows:
            times[:] = [at for at in times if at + seconds > now]
            if len(times) >= most:
                pause = int(times[0] + seconds - now) + 1
                raise Refusal(f"Too Many Requests: retry after {pause}", 429, retry_after=pause)
        for times, _most, _seconds in windows:
            times.append(now)

    def _delete_message(self, chat_id, message_id):
        room = self._reach(chat_id)
        key = room, message_id
        if key in self.typed and not (room.private or room.bot_status == "administrator"):
            raise Refusal("message can't be deleted")
        if key not in self.typed and key not in self.screen:
            raise Refusal("message to delete not found")
        del (self.typed if key in self.typed else self.screen)[key]
        return True

    def _answer_callback_query(self, callback_query_id, text="", show_alert=False, url=None):
        require(rules.units(text) <= 200, "MESSAGE_TOO_LONG")
        require(url is None or rules.DEEP_LINK.fullmatch(url), "URL_INVALID")
        player, tapped_at = self.taps.pop(callback_query_id, (None, 0))
        if player is None or self.clock() > tapped_at + 15:
            raise Refusal("query is too old and response timeout expired or query ID is invalid")
        if text:
            self._record(Shown(player, text))
        if url:
            self.opened.append((player, url))
        return True

    def _create_forum_topic(self, chat_id, name):
        require(0 < len(name) <= 128, "TOPIC_TITLE_EMPTY")
        room = self._reach(chat_id)
        if room.topics is None:
            raise Refusal("the chat is not a forum")
        if room.bot_status != "administrator":
            raise Refusal("not enough rights to create a topic")
        room.topics.add(topic := next(room.numbers))
        return {"message_thread_id": topic, "name": name, "icon_color": 7322096}

    def _get_chat_member(self, chat_id, user_id):
        self._reach(chat_id)
        name = self.rooms[user_id].name
        return member(self.user(name), "administrator" if name in self.admins else "member")

    def _get_file(self, file_id):
        size = len(self.files[file_id])
        if size > 20 * 2**20:
            raise Refusal("file is too big")
        names = {"file_id": file_id, "file_unique_id": file_id, "file_path": f"documents/{file_id}"}
        return names | {"file_size": size}
