"""/stats and /leaderboard."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.chat.command import Args, Command, Option, UserError
from bot.chat.i18n import N_, _, name_list, ngettext
from bot.chat.incoming import Call, Person
from bot.chat.message import Message, Reply, button, rows
from bot.chat.text import BLANK, Text, bold, lines, words
from bot.store import dailies, standings
from bot.store.standings import WON, Standing
from bot.tables import league
from bot.tables.daily.days import day_at, zone_of
from bot.tables.game import Game
from bot.tables.handlers import ChatCommand, HandlerResult, chat_command
from bot.tables.local_time import tzinfo_of
from bot.tables.request import Request


def stats_for(games: Sequence[Game[Any]]) -> ChatCommand:
    @chat_command(Command("stats", N_("Show your own figures"), menus=("private",)))
    async def stats(request: Request, args: Args) -> HandlerResult:
        db, player = request.services.db, request.sender.id
        today = day_at(request.services.now(), await zone_of(request.services, player))
        parts: list[Text] = []
        for game in games:
            tallies = await standings.of_player(db, player, game.name)
            own = await game.stats(request, tallies)
            now, best = await dailies.streaks(db, player, game.name, today)
            if best:
                own.append(_("Dailies in a row: *{now}* (best: {best})", now=now, best=best))
            if won := tallies.get(WON):
                now, best = await standings.streak(db, player, game.name)
                own += [
                    _(
                        "Ranked games won: *{won}* of {played}",
                        won=round(won.total),
                        played=won.count,
                    ),
                    _("Wins in a row: *{now}* (best: {best})", now=now, best=best),
                ]
            if own:
                parts += [BLANK, bold(words(game.title)), *own]
        if not parts:
            return Reply(Message(_("No figures yet. Finish a game, and they will be here.")))
        return Reply(Message(lines(words("📊 ") + bold(request.sender.name), *parts)))

    return stats


def leaderboard_for(games: Sequence[Game[Any]]) -> ChatCommand:
    options = (
        Option("game", N_("Game"), choices=tuple(game.name for game in games)),
        Option("period", N_("Period"), choices=(N_("month"), N_("all"))),
        Option("season", N_("An earlier month, such as 2027-01")),
    )

    @chat_command(
        Command(
            "leaderboard",
            N_("Show this group's ranking"),
            options,
            reply="public",
            menus=("group",),
        )
    )
    async def run(request: Request, args: Args) -> HandlerResult:
        if request.chat.private:
            raise UserError(_("A leaderboard belongs to a group. Your own figures are in /stats."))
        db, group, sender = request.services.db, request.chat.owner, request.sender
        zone = (await request.services.preferences.of(group)).zone
        this_month = standings.month_of(request.services.now(), tzinfo_of(zone))
        season = args.get("season", "" if args.get("period") == "all" else this_month)
        if season and not re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", season):
            raise UserError(_("A season is a month, such as `season={month}`.", month=this_month))
        asked = [game for game in games if args.get("game", game.name) == game.name]
        for game in asked:
            if ranked := await league.ranking(db, group, game, season, sender.id):
                break
        else:
            last = [await standings.month_before(db, group, each.name) or "" for each in asked]
            game = asked[last.index(max(last))]
        periods = {this_month: _("This month"), "": _("All time")}
        earlier = await standings.month_before(db, group, game.name, season or this_month)
        buttons = rows(
            tuple(button(each.title, _call(each, season)) for each in games),
            (
                button(f"◀ {earlier}", _call(game, earlier)) if earlier else None,
                button(periods[this_month], Call("leaderboard", f"{game.name} month")),
                button(periods[""], _call(game, "")),
            ),
        )
        title = f"{game.title} · {periods.get(season, season)}"
        heading = words("🏆 ") + bold(words(title))
        if not ranked:
            empty = _(
                "No ranked games yet. Solo and computer games, and wins with hints, don't count."
            )
            return Reply(Message(lines(heading, empty), buttons), "public", replaces=True)
        leaders = [standing.name for standing in ranked if standing.place == 1]
        lead = ngettext(
            "{names} leads.", "{names} share the lead.", len(leaders), names=name_list(leaders)
        )
        text = lines(heading, lead, _own_place(sender, ranked))
        message = replace(league.ranking_message(text, title, game, ranked), buttons=buttons)
        return Reply(message, "public", replaces=True)

    return run


def _call(game: Game[Any], season: str) -> Call:
    return Call("leaderboard", f"{game.name} season={season}" if season else f"{game.name} all")


def _own_place(sender: Person, ranked: Sequence[Standing]) -> Text:
    for own in ranked:
        if own.player == sender.id:
            return ngettext(
                "{player} is no. *{place}*, with {points} from {n} game.",
                "{player} is no. *{place}*, with {points} from {n} games.",
                own.games,
                player=own.name,
                place=own.place,
                points=league.points(own),
            )
    return _("{player} has no place here yet.", player=sender.name)
