"""/help, /rules and the bot's greeting."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.chat.command import Args, Command, Option
from bot.chat.incoming import Call
from bot.chat.language import N_, _
from bot.chat.message import Button, Message, Reply, button, grid
from bot.chat.text import BLANK, Text, bold, copyable, joined, lines, words
from bot.tables.game import Game
from bot.tables.handlers import Errand, Handler, Outcome, errand
from bot.tables.visit import Visit


def greeting(games: Iterable[Game[Any]]) -> Message:
    games = list(games)
    text = lines(
        _("👋 I'm *Facedown*. I host board games, and keep your answers face down."),
        *(_entry(game.opener) for game in games),
        _("/help has the rest."),
    )
    more = (button(_("Rules"), Call("rules")), button(_("Commands"), Call("help")))
    return Message(text, (_new_tables(games), more))


def _new_tables(games: Iterable[Game[Any]]) -> tuple[Button, ...]:
    return tuple(button(f"🎲 {g.title}", Call("new", g.name), primary=True) for g in games)


def _entry(command: Command) -> Text:
    return words(f"/{command.name} – ") + _(command.summary)


@errand(Command("start", N_("Say hello"), listed=False))
async def start(visit: Visit, args: Args) -> Outcome:
    return Reply(greeting(visit.hall.games.values()))


def help_for(
    games: Sequence[Game[Any]], tables: Sequence[Handler], rest: Sequence[Handler]
) -> Errand:
    def listed(handlers: Sequence[Handler]) -> list[Command]:
        return [handler.command for handler in handlers if handler.command.listed]

    everything = [*(h for game in games for h in game.handlers), *tables, *rest]
    about = Option("command", N_("A command to explain"), positional=True)

    @errand(Command("help", N_("List the commands, or explain one"), (about,)))
    async def run(visit: Visit, args: Args) -> Outcome:
        sections = {
            **{g.name: (words(g.title), [g.opener, *listed(g.handlers)]) for g in games},
            "table": (_("At the table"), listed(tables)),
            "more": (_("More"), listed(rest)),
        }
        asked = args.get("command", "").lstrip("/").lower()
        for _title, commands in sections.values():
            for command in commands:
                if command.name == asked:
                    return Reply(_explained(command))
        tabs = [button(title, Call("help", cue=key)) for key, (title, _all) in sections.items()]
        if visit.call.cue in sections:
            title, commands = sections[visit.call.cue]
            text = lines(bold(title), *map(_entry, commands))
        else:
            text = lines(
                *(
                    lines(bold(title), joined(" ", (words(f"/{c.name}") for c in commands)), BLANK)
                    for title, commands in sections.values()
                ),
                _("Tap a heading for details, or ask about one command: `/help join`."),
            )
        # A command that needs no table can be tapped; at a table, the game has its own buttons.
        errands = [h.command for h in everything if isinstance(h, Errand) and h.command.listed]
        shortcuts = [
            button(f"/{c.name}", Call(c.name), private=c.reply == "secret")
            for c in errands
            if c in sections.get(visit.call.cue, ("", []))[1]
        ]
        buttons = (*grid(shortcuts, 4), *grid(tabs, 4), _new_tables(games))
        return Reply(Message(text, buttons), replaces=bool(visit.call.cue))

    return run


def _explained(command: Command) -> Message:
    def line(option: Option) -> Text:
        typed = (
            option.name.upper()
            if option.positional
            else f"{option.name}={'|'.join(option.choices)}"
        )
        return copyable(typed) + words(" – ") + _(option.summary)

    return Message(lines(_entry(command), *map(line, command.options)))


def rules_for(games: Sequence[Game[Any]]) -> Errand:
    which = Option("game", N_("Game"), choices=tuple(game.name for game in games))

    @errand(Command("rules", N_("Read the rules of a game"), (which,)))
    async def run(visit: Visit, args: Args) -> Outcome:
        hall, chat = visit.hall, visit.chat
        names = {args["game"]} if args else set()
        way = visit.sender.id if chat.private else chat.key
        names = names or {table.game for table in await hall.shelf.open_by(way)}
        if len(names) == 1:
            page = visit.call.cue
            return Reply(hall.games[names.pop()].teach(page), replaces=bool(page))
        choices = [button(game.title, Call("rules", game.name, cue="rules")) for game in games]
        return Reply(Message(_("The rules of which game?"), grid(choices, 3)))

    return run
