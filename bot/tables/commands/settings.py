"""/settings for a chat, and /reminders for a player."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from bot.chat.command import Args, Command, Objection, Option
from bot.chat.incoming import Call
from bot.chat.language import LANGUAGES, N_, _, speaking
from bot.chat.message import Menu, Message, Reply, button, grid, rows
from bot.chat.text import lines
from bot.tables.commands import picker
from bot.tables.game import Game
from bot.tables.handlers import Errand, Outcome, errand
from bot.tables.preferences import Preferences
from bot.tables.visit import Visit

LANGUAGE = Option("language", N_("Language"), choices=tuple(LANGUAGES))


def settings(games: Iterable[Game[Any]]) -> Errand:
    settable = {option.name: option for game in games for option in game.settable}
    options = (LANGUAGE, *settable.values())

    @errand(Command("settings", N_("Set this chat's language and defaults"), options))
    async def run(visit: Visit, args: Args) -> Outcome:
        owner, cue = visit.chat.owner, visit.call.cue
        if (args or cue) and not await visit.is_admin():
            raise Objection(_("Only an admin can change this chat's settings."))
        for option in options:
            if option.name == cue:
                return Reply(await picker.choices(visit, option, "settings"), replaces=True)
        now = await visit.hall.preferences.of(owner)
        if cue == "reset":
            now = await _save(visit, owner, replace(now, lang=None, defaults={}))
        elif args:
            lang = args.pop(LANGUAGE.name, now.lang)
            for game in visit.hall.games.values():  # Each game refuses what it could not play.
                await game.set_up(
                    visit, {o.name: args[o.name] for o in game.settable if o.name in args}
                )
            now = await _save(visit, owner, replace(now, lang=lang, defaults=now.defaults | args))
        with speaking(now.lang or visit.lang):
            values = {LANGUAGE.name: now.lang or visit.chat_lang, **now.defaults}
            heading = _("⚙️ *Settings.* New tables here start with these.")
            reset = button(_("Reset"), Call("settings", cue="reset"))
            return Reply(
                picker.overview(heading, options, values, "settings", reset), replaces=True
            )

    return run


@errand(
    Command(
        "reminders",
        N_("Mute turn notices, or set quiet hours"),
        (
            Option("notices", N_("Turn notices"), choices=(N_("on"), N_("off"))),
            Option("quiet", N_("Quiet hours, such as 22-7, or none")),
            Option("timezone", N_("Your time zone, such as Copenhagen or +1")),
        ),
    )
)
async def reminders(visit: Visit, args: Args) -> Outcome:
    chosen = await visit.hall.preferences.of(visit.sender.id)
    if "notices" in args:
        chosen = replace(chosen, muted=args["notices"] == "off")
    if "quiet" in args:
        chosen = replace(chosen, quiet=_hours(args["quiet"]))
    if "timezone" in args:
        chosen = replace(chosen, zone=_zone(args["timezone"]))
    if args:
        await _save(visit, visit.sender.id, chosen)
    if visit.call.cue == "zone" or (chosen.quiet and chosen.zone is None):
        return Reply(_ask_the_time(visit.hall.now()), replaces=visit.chat.private)
    return Reply(_reminders(chosen), replaces=visit.chat.private)


async def _save(visit: Visit, owner: str, preferences: Preferences) -> Preferences:
    book = visit.hall.preferences
    await visit.commit(book.write(owner, preferences))
    book.changed(owner, preferences)
    return preferences


def _reminders(chosen: Preferences) -> Message:
    if chosen.muted:
        unmute = button(_("Unmute"), Call("reminders", "notices=on"))
        return Message(
            _("🔕 Turn notices are muted. /games shows where it is your move."), ((unmute,),)
        )
    text = _("🔔 At slow pace you get one notice when it is your turn, and one reminder.")
    if chosen.quiet:
        first, last = (f"{hour:02}:00" for hour in chosen.quiet)
        text = lines(
            text, _("I keep quiet from {first} to {last}, your time.", first=first, last=last)
        )
    return Message(
        text,
        rows(
            tuple(
                button(f"🌙 {h}", Call("reminders", f"quiet={h}")) for h in ("21-7", "22-8", "0-9")
            ),
            (
                button(_("Mute"), Call("reminders", "notices=off")),
                button(_("No quiet hours"), Call("reminders", "quiet=none"))
                if chosen.quiet
                else None,
                button(_("Time zone"), Call("reminders", cue="zone")) if chosen.quiet else None,
            ),
        ),
    )


def _ask_the_time(now: float) -> Message:
    question = _("For quiet hours I need your time zone. What time is it where you are?")
    utc = datetime.fromtimestamp(now, UTC)
    clocks = [
        button(f"{utc + timedelta(hours=ahead):%H:%M}", Call("reminders", f"timezone={ahead:+}"))
        for ahead in range(-10, 14)
    ]
    return Message(question, menu=Menu(str(_("Time zone")), grid(clocks, 4)))


def _hours(typed: str) -> tuple[int, int] | None:
    if typed.lower() in ("none", "off", "no"):
        return None
    found = re.fullmatch(r"(\d\d?)(?:[:.]00)?\s*(?:[-–]|to)\s*(\d\d?)(?:[:.]00)?", typed)
    if not found or max(map(int, found.groups())) > 24 or int(found[1]) % 24 == int(found[2]) % 24:
        raise Objection(_("Give quiet hours as two whole hours, such as `quiet=22-7`."))
    return int(found[1]) % 24, int(found[2]) % 24


def _zone(typed: str) -> str | int:
    found = re.fullmatch(r"(?:UTC|GMT)?\s*([+-]?)(0?\d|1[0-4])(?::([0-5]\d))?", typed.upper())
    if found:
        minutes = int(found[2]) * 60 + int(found[3] or 0)
        return -minutes if found[1] == "-" else minutes
    if zone := _zones().get(typed.lower().replace(" ", "_")):
        return zone
    raise Objection(_("I don't know that time zone. Try `timezone=Copenhagen` or `timezone=+1`."))


@cache
def _zones() -> dict[str, str]:
    """By full name, and by city alone."""
    names = sorted(available_timezones())
    return {key.lower(): name for name in names for key in (name.rpartition("/")[2], name)}
