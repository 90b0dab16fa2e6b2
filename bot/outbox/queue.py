"""The outbox, which decides what is sent when. No chat's posts hold up another's."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Protocol

from bot.chat.adapter import Adapter, TryLater, Unreachable
from bot.chat.i18n import current_language
from bot.chat.incoming import Chat
from bot.chat.message import Message
from bot.outbox import sender
from bot.outbox.chat_queue import ChatQueue
from bot.outbox.post import Placing, Post, Priority, QueuedPost, Scenes, decode, encode
from bot.outbox.rate_limit import RateLimiter
from bot.store import posts
from bot.store.database import Database, Statement
from bot.store.serialisation import Unreadable
from bot.util.backoff import backoff_delay
from bot.util.clock import Clock
from bot.util.tasks import TaskSet
from bot.util.wakeup import Wakeup

log = logging.getLogger(__name__)

MAX_BACKOFF = 60
MAX_TRIES = 24 * 60
MAX_TRIES_UNEXPLAINED = 3
MAX_REPLIES_WAITING = 20
STARTED_AT_ONCE = 4


class Listener(Protocol):
    """The callbacks through which the outbox reports to whoever made a post."""

    async def seconds_left(self, queued: QueuedPost) -> float:
        """The most time that the post may promise. With none left, it is dropped."""

    async def delivered(self, queued: QueuedPost) -> None: ...

    async def unreachable(self, queued: QueuedPost, refusal: Unreachable) -> None: ...


class Outbox:
    """The queues of unsent posts, one for each chat, and the sending of them."""

    def __init__(
        self,
        db: Database,
        adapters: Mapping[str, Adapter],
        online: Collection[str],
        scenes: Scenes,
        now: Clock,
        tasks: TaskSet,
        wakeup: Wakeup,
    ) -> None:
        """`online` is a live view of the platforms that can be sent to."""
        self._db = db
        self._adapters = adapters
        self._online = online
        self._scenes = scenes
        self._now = now
        self._tasks = tasks
        self._wakeup = wakeup
        self.next_at = inf
        """When a post that is waiting for its rate or its retry may be sent."""
        # Counted from the clock, so that a nonce is not used again after a restart.
        self._ids = count(int(now() * 1e6))
        self._limiters = {name: RateLimiter(a.limits) for name, a in adapters.items()}
        self._queues: dict[Chat, ChatQueue] = {}
        self._order = count()
        self._ready: dict[str, list[tuple[Priority, int, ChatQueue]]] = defaultdict(list)
        self._delayed: list[tuple[float, int, ChatQueue]] = []
        # Fifty sends that all began in one turn of the event loop would stall it.
        self._starting = asyncio.Semaphore(STARTED_AT_ONCE)
        self._replies: dict[int, asyncio.Future[bool]] = {}
        self._unrecorded: list[Statement] = []
        """What the store could not take, which goes along with the next post's record."""

    async def start(self, listener: Listener) -> None:
        """Queue what the last run left unsent."""
        self._listener = listener
        unsent = []
        for post_id, record in await posts.unsent(self._db):
            self._ids = count(max(next(self._ids), post_id + 1))
            try:
                unsent.append(decode(record, self._scenes))
            except (Unreadable, LookupError, TypeError):
                log.error("The unsent post %s cannot be read, and is dropped", post_id)
                await self._db.commit(posts.remove(post_id))
        self.add(*unsent)

    def __len__(self) -> int:
        return sum(len(queue.waiting) + bool(queue.sending) for queue in self._queues.values())

    def prepare(self, new: list[QueuedPost]) -> tuple[list[QueuedPost], list[Statement]]:
        """The posts with ids, and the statements that store them. `add` them after the commit."""
        numbered = [
            replace(q, id=next(self._ids)) for q in new if q.chat.platform in self._adapters
        ]
        return numbered, [posts.add(q.id, encode(q, self._scenes)) for q in numbered]

    def add(self, *new: QueuedPost) -> None:
        for queued in new:
            if (queue := self._queues.get(queued.chat)) is None:
                queue = self._queues[queued.chat] = ChatQueue(queued.chat)
            queue.add(queued)
            self._schedule(queue)
        self.send_due()

    def send_reply(self, chat: Chat, message: Message, replacing: str = "") -> asyncio.Future[bool]:
        """Queue a message that is not stored. The result says whether it arrived."""
        arrived: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        waiting = self._queues[chat].waiting if chat in self._queues else []
        flooded = sum(not queued.table for queued in waiting) >= MAX_REPLIES_WAITING
        if flooded or chat.platform not in self._adapters:
            arrived.set_result(False)
            return arrived
        # A flood of commands in a group must not use up the rate that its questions need.
        priority = Priority.HIGH if chat.private else Priority.NORMAL
        priority = Priority.LOW if message.tone == "status" else priority
        post = Post(message, replacing, Placing.EDIT if replacing else Placing.NEW)
        lang, post_id = current_language(), next(self._ids)
        queued = QueuedPost(chat, post, priority, lang=lang, silent=message.quiet, id=post_id)
        self._replies[queued.id] = arrived
        self.add(queued)
        return arrived

    def count_request(self, chat: Chat) -> None:
        self._limiters[chat.platform].count_request(chat, self._now())

    def send_due(self) -> None:
        """Start every send that may start now."""
        now = self._now()
        while self._delayed and self._delayed[0][0] <= now:
            self._schedule(heappop(self._delayed)[2])
        waits = []
        for platform in self._online:
            ready = self._ready[platform]
            while ready:
                free_at = self._limiters[platform].platform_free_at(ready[0][0])
                if free_at > now:
                    waits.append(free_at)
                    break
                priority, order, queue = heappop(ready)
                if queue.place == (priority, order):
                    queue.place = None
                    self._start_next(queue, now)
        self.next_at = min([*waits, self._delayed[0][0] if self._delayed else inf])
        self._wakeup.by(self.next_at)

    def _schedule(self, queue: ChatQueue) -> None:
        """Put the chat last among those of its priority, so that chats take turns."""
        if queue.waiting and not queue.sending:
            place = (queue.priority, next(self._order))
            if queue.place is None or place < queue.place:
                queue.place = place
                heappush(self._ready[queue.chat.platform], (*place, queue))

    def _start_next(self, queue: ChatQueue, now: float) -> None:
        queued, limiter = queue.next(), self._limiters[queue.chat.platform]
        free_at = max(queue.retry_at, limiter.chat_free_at(queued))
        if free_at > now:
            heappush(self._delayed, (free_at, next(self._order), queue))
            return
        queue.waiting.remove(queued)
        queue.sending = queued
        limiter.sending += 1
        limiter.count_post(queued, now)
        self._tasks.spawn(self._send(queue, queued))

    async def _send(self, queue: ChatQueue, queued: QueuedPost) -> None:
        try:
            async with self._starting:
                await asyncio.sleep(0)
            await self._attempt(queue, queued)
        finally:
            queue.sending = None
            self._limiters[queued.chat.platform].sending -= 1
            if not queue.waiting:
                del self._queues[queue.chat]
            self._schedule(queue)
            self.send_due()

    async def _attempt(self, queue: ChatQueue, queued: QueuedPost) -> None:
        adapter = self._adapters[queued.chat.platform]
        try:
            left = await self._listener.seconds_left(queued)
            if left <= 0:
                await self._finish(queue, queued, arrived=False)
                return
            sent = await sender.send(queued, adapter, self._db, self._now(), left)
        except Unreachable as refusal:
            await self._listener.unreachable(queued, refusal)
            await self._finish(queue, queued, arrived=False)
        except TryLater as fault:
            await self._retry(queue, queued, fault.seconds, MAX_TRIES)
        except Exception:
            log.exception("Could not send a post of table %s", queued.table)
            await self._retry(queue, queued, None, MAX_TRIES_UNEXPLAINED)
        else:
            for _ in range(sent.requests - 1):
                self.count_request(queued.chat)
            await self._listener.delivered(queued)
            await self._finish(queue, queued, *sent.writes, arrived=True)

    async def _retry(
        self, queue: ChatQueue, queued: QueuedPost, after: float | None, most: int
    ) -> None:
        queue.failures += 1
        queue.tries[queued.id, most] += 1
        if queue.tries[queued.id, most] >= most:
            log.warning("Gave up on a post of table %s", queued.table)
            await self._finish(queue, queued, arrived=False)
            return
        queue.retry_at = self._now() + (after or backoff_delay(queue.failures, 1, MAX_BACKOFF))
        queue.put_back(queued)

    async def _finish(
        self, queue: ChatQueue, queued: QueuedPost, *writes: Statement, arrived: bool
    ) -> None:
        """Forget a post that was sent or given up, and those that it superseded."""
        queue.failures = 0
        done, queue.superseded = [queued.id, *queue.superseded], []
        pending, self._unrecorded = [*self._unrecorded, *writes], []
        for post_id in done:
            if (reply := self._replies.pop(post_id, None)) is None:
                pending.append(posts.remove(post_id))
            elif not reply.cancelled():
                reply.set_result(arrived)
        try:
            if pending:
                await self._db.commit(*pending)
        except Exception:
            self._unrecorded += pending
            log.exception("Could not record a sent post; it may be sent again after a restart")
