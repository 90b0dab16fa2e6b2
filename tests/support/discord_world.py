"""Discord as its users and its API see it: simcord's backend, and the rules that it lacks.

Only this module and `discord_people` know simcord. Its `Env` is not used: that takes over the
event loop, and replaces the very parts of discord.py that retry and reconnect.
"""

import re
from datetime import UTC, datetime
from time import time

import discord
from simcord import intents
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.http import router

from bot.adapters.discord.permissions import NEEDED
from bot.chat.message import File
from tests.support.discord_markdown import as_read
from tests.support.stage import GROUP, Heard, Seen

MAX_FILE = 10 * 2**20
LOADING = 1 << 7
LOCALES = {locale.value for locale in discord.Locale}


def controls_of(message):
    """Each label with its component, and its value if it is an entry of a menu."""
    for row in message.components:
        for component in row["components"]:
            if "options" in component:
                yield from ((o["label"], component, o["value"]) for o in component["options"])
            elif "custom_id" in component:
                yield component["label"], component, None


class Clock:
    def __init__(self, now):
        self._now = now

    def now(self):
        return datetime.fromtimestamp(self._now(), UTC)


class World(Backend):
    """One server, with one channel, and the bot in it with just the permissions it asks for."""

    def __init__(self, now=time, log=None):
        super().__init__(clock=Clock(now))
        self.now = now
        self.log = Heard() if log is None else log
        self.files = []
        self.pings = []
        """The names of those who were pinged, in order."""
        self.closed = set()
        """Players who take no DMs."""
        self.features = []
        self.nonces = {}
        self.guild, self.channel = self.invite(f"The {GROUP}")

    def invite(self, name, id=None):
        """Add the bot to a new server."""
        listeners, self.subscribers = self.subscribers, []
        self._reserved_ids.discard(id)
        guild = self.create_guild(name, id=id)
        guild.roles[guild.id].permissions = 0
        guild.roles[guild.members[self.bot_user.id].role_ids[0]].permissions = NEEDED.value
        channel = self.create_channel(guild.id, "games")
        self.subscribers = listeners
        arrival = self.guild_payload(guild)
        del arrival["unavailable"]
        self.emit("GUILD_CREATE", arrival)
        return guild, channel

    def guild_payload(self, guild):
        return dict(serializers.guild_create_payload(self, guild), features=self.features)

    def message_payload(self, message):
        return serializers.message_payload(self, message)

    def overrule(self, channel=None, **permissions):
        """Allow or deny the bot things in a channel."""
        allow, deny = discord.PermissionOverwrite(**permissions).pair()
        overwrite = Overwrite(self.bot_user.id, OverwriteType.MEMBER, allow.value, deny.value)
        self.set_overwrite((channel or self.channel).id, overwrite)

    def is_for(self, wanted, event, payload):
        """Whether a bot with these intents is sent that event."""
        needed = intents.required_intent(event, payload)
        return needed is None or getattr(discord.Intents(wanted), needed)

    def request(self, method, path, body, params, files):
        """Return the status and the body of the API's answer."""
        try:
            return 200, self._request(method, path, body, params, files)
        except BackendError as error:
            return error.status, error.to_json()
        finally:
            self.transcript.clear()
            self.http_requests.clear()

    def _request(self, method, path, body, params, files):
        if any(len(file.fp.getvalue()) > MAX_FILE for file in files):
            raise BackendError(413, 40005, "Request entity too large")
        _require(all(len(file.description or "") <= 1024 for file in files))
        if method == "PUT" and path.endswith("/commands"):
            _check_commands(body)
        if isinstance(body, dict) and body.get("type") == 8:
            _check_choices(body["data"]["choices"])
        found = re.fullmatch(r"/channels/(\d+)/messages(/\d+)?", path)
        if not found:
            return router.dispatch(self, method, path, json=body, params=params, files=files)
        channel = self.get_channel(int(found[1]))
        self._check_access(method, channel, files)
        if method == "GET" and "after" in params:  # simcord gives the newest, Discord the next.
            every = router.dispatch(self, method, path, params=params | {"limit": 10**6})
            return every[-int(params["limit"]) :]
        nonce = body.get("nonce") if method == "POST" and body.get("enforce_nonce") else None
        _require(len(nonce or "") <= 25)
        answer, until = self.nonces.get(nonce, (None, 0))
        if self.now() >= until:
            answer = router.dispatch(self, method, path, json=body, params=params, files=files)
        if nonce:
            self.nonces[nonce] = answer, self.now() + 120
        return answer

    def _check_access(self, method, channel, files):
        if channel.guild_id is None:
            if method == "POST" and self._reader(channel) in self.closed:
                raise BackendError(403, 50007, "Cannot send messages to this user")
            return
        if channel.guild_id not in self.guilds or GROUP in self.closed:
            raise BackendError(403, 50001, "Missing Access")
        if files:
            self.require_permissions(channel.guild_id, self.bot_user.id, channel.id, "attach_files")
        if (thread := channel.thread_metadata) and thread.archived:
            if thread.locked:
                raise BackendError(403, 160005, "Thread is locked")
            if method != "POST":
                raise BackendError(400, 50083, "Thread is archived")
            self.edit_channel(channel.id, {}, thread_metadata={"archived": False})

    def commit_message(self, message, *, broadcast=True):
        message = super().commit_message(message, broadcast=broadcast)
        if message.author_id == self.bot_user.id and not message.system_metadata:
            self.pings += map(self.name_of, message.ping_user_ids)
            self._see(message, edit=False)
        return message

    def edit_message(self, channel_id, message_id, fields):
        loading = self.get_message(channel_id, message_id).flags & LOADING
        message = super().edit_message(channel_id, message_id, fields)
        if message.author_id == self.bot_user.id:
            self._see(message, edit=not loading)
        return message

    def name_of(self, user_id):
        return self.users[user_id].name

    def where(self, message):
        """The group, or the one player who can see the message."""
        if message.is_ephemeral:
            return message.interaction_metadata["user"]["username"]
        channel = self.channels[message.channel_id]
        return GROUP if channel.guild_id else self._reader(channel)

    def showing(self):
        """The bot's messages that are still there, oldest first."""
        every = (message for channel in self.messages.values() for message in channel.values())
        own = (m for m in every if m.author_id == self.bot_user.id and not m.system_metadata)
        return sorted(own, key=lambda message: message.id)

    def _reader(self, channel):
        return self.name_of(next(u for u in channel.recipient_ids if u != self.bot_user.id))

    def _see(self, message, *, edit):
        if message.flags & LOADING:
            return
        files = [File(each["filename"], self.cdn.get(each["url"])) for each in message.attachments]
        picture = next((f.content for f in files if f.name.endswith(".png")), None)
        self.files += [file for file in files if file.content is not picture]
        text = as_read(message.content, self.name_of, self.now())
        labels = tuple(label for label, _component, _value in controls_of(message))
        self.log.append(Seen(self.where(message), text, labels, picture, edit))


def _require(condition):
    if not condition:
        raise BackendError(400, 50035, "Invalid Form Body")


def _longest(part, field):
    localised = part.get(f"{field}_localizations") or {}
    lengths = [len(text) for text in (part[field], *localised.values())]
    _require(localised.keys() <= LOCALES and min(lengths) >= 1 and max(lengths) <= 100)
    return max(lengths)


def _check_choices(choices):
    _require(len(choices) <= 25 and all(len(str(each["value"])) <= 100 for each in choices))
    return sum(_longest(each, "name") + len(str(each["value"])) for each in choices)


def _check_commands(commands):
    _require(len({command["name"] for command in commands}) == len(commands) <= 100)
    for command in commands:
        options, size = command.get("options", []), 0
        _require(len({option["name"] for option in options}) == len(options) <= 25)
        for part in (command, *options):
            _require(re.fullmatch(r"[a-z0-9_-]{1,32}", part["name"]))
            _require(not (part.get("choices") and part.get("autocomplete")))
            size += len(part["name"]) + _longest(part, "description")
            size += _check_choices(part.get("choices", []))
        _require(size <= 8000)
