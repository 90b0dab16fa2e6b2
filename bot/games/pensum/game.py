"""Pensum, as the tables know it."""

from collections.abc import Iterable
from pathlib import Path

from bot.chat.command import Args, Command, Objection, Option
from bot.chat.incoming import Call
from bot.chat.language import N_, _
from bot.chat.message import Message, button, grid
from bot.chat.text import Text
from bot.games.pensum import records
from bot.games.pensum.cards import dealer, own
from bot.games.pensum.cards.library import Library, Pick
from bot.games.pensum.commands import answering, decks, disputes, hosting, review
from bot.games.pensum.commands.hosting import DECK
from bot.games.pensum.messages import guide, news
from bot.games.pensum.pictures import DiplomaScene, TrackScene
from bot.games.pensum.schema import OWNED, SCHEMA
from bot.store.database import Write
from bot.store.standings import Tallies
from bot.tables.game import HOURS, PACE, SLOW_HOURS, STRENGTH, THREAD, Figure, Game, Score, is_slow
from bot.tables.hall import Hall
from bot.tables.table import HOUR, Setup, Table
from bot.tables.viewer import Post, Viewer
from bot.tables.visit import Visit
from engines.game import Event, Refusal, Seat, Step, Strength, Tick
from engines.pensum import rules
from engines.pensum.actions import Why
from engines.pensum.judging import warming
from engines.pensum.match import Match, Settings
from engines.pensum.track import TRACKS

SEATS = 50
SECONDS = Option(
    "seconds",
    N_("Hourglass, in seconds"),
    "number",
    bounds=(5, 300),
    examples=("15", "30", "45", "60"),
)
TRACK = Option("track", N_("Track"), choices=(N_("short"), N_("standard"), N_("long")))
COMPUTERS = Option(
    "computers", N_("Computer students"), "number", bounds=(0, 7), examples=("0", "1", "2", "3")
)

_STUDENTS = {
    Strength.EASY: (N_("Doodle"), N_("Snooze"), N_("Fidget")),
    Strength.MEDIUM: (N_("Pencil"), N_("Ruler"), N_("Satchel")),
    Strength.HARD: (N_("Abacus"), N_("Atlas"), N_("Lexicon")),
}


class Pensum(Game[Match]):
    title = "Pensum"
    opener = Command(
        "pensum",
        N_("Open a table for Pensum, the push-your-luck quiz"),
        (PACE, DECK, SECONDS, TRACK, HOURS, COMPUTERS, STRENGTH, THREAD),
        reply="public",
    )
    rules = rules
    state_type = Match
    scenes = (TrackScene, DiplomaScene)
    settable = (DECK, SECONDS, TRACK, PACE)
    figure = Figure(records.GRADE, N_("Average"))
    schema = SCHEMA
    owned = OWNED

    def __init__(self, folder: Path | None = None) -> None:
        self._library = Library(folder)
        self.handlers = (
            *answering.HANDLERS,
            *disputes.HANDLERS,
            *hosting.handlers(self._library),
            *decks.HANDLERS,
            review.review,
        )

    def warm_up(self) -> None:
        warming.warm_up()

    async def set_up(self, visit: Visit, args: Args) -> Setup:
        pick = await self._library.pick(
            visit.hall.db, visit.chat.owner, args.get("deck", ""), visit.chat_lang
        )
        slow = is_slow(args)
        options = {
            "deck": str(pick),
            "unseen": await self._unseen(visit, pick),
            "seconds": args.get("seconds", 30),
            "track": args.get("track", "standard"),
            "hours": args.get("hours", SLOW_HOURS),
        }
        computers = (Strength(args.get("strength", "medium")),) * args.get("computers", 0)
        return Setup(options, slow, 2, SEATS, computers, takes_computers=True, exclusive=not slow)

    async def _unseen(self, visit: Visit, pick: Pick) -> int:
        """How many cards are new to the host and the chat. With none free, offer other decks."""
        db, owner = visit.hall.db, visit.chat.owner
        deck = await own.named(db, owner, pick.name) if pick.source == "own" else None
        ids = await own.card_ids(db, deck.id) if deck else await self._library.filed(pick)
        owners = [visit.sender.id, owner]
        if not await dealer.free(db, ids, owners):
            others = await self._library.suggest(db, owner, "", visit.chat_lang)
            offers = [
                button(label, Call("pensum", f"deck={name}"))
                for label, name in others
                if name != pick.name
            ]
            raise Objection(
                _("Every card of that deck is open at another table. Try another deck."),
                grid(offers[:6], 2),
            )
        seen = await dealer.seen(db, owners)
        return sum(card not in seen for card in ids)

    def describe(self, setup: Setup) -> Text:
        return guide.describe(setup)

    def start(self, table: Table[Match], seed: int, now: float) -> Step[Match]:
        options = table.setup.options
        window = options["hours"] * HOUR if table.setup.slow else None
        settings = Settings(TRACKS[options["track"]], options["seconds"], window)
        return rules.start(settings, [player.computer for player in table.players], seed, now)

    async def on_alarm(self, hall: Hall, table: Table[Match]) -> object:
        if table.state and rules.wants_card(table.state):
            return await dealer.deal(hall, self._library, table)
        return Tick()

    def tell(self, event: Event, viewer: Viewer[Match]) -> Iterable[Post]:
        return news.tell(event, viewer)

    def show(self, viewer: Viewer[Match]) -> Post:
        return news.show(viewer)

    def explain(self, refusal: Refusal) -> Text:
        return _(guide.REFUSALS[Why(refusal.reason)])

    def teach(self, page: str) -> Message:
        return guide.rules(page)

    def record(self, event: Event, table: Table[Match]) -> Iterable[Write]:
        return records.writes(event, table)

    def scores(self, state: Match) -> Iterable[Score]:
        return records.scores(state)

    async def stats(self, visit: Visit, tallies: Tallies) -> list[Text]:
        return records.stats(tallies)

    async def suggest(self, visit: Visit, option: str, typed: str) -> list[tuple[str, str]]:
        if option != DECK.name:
            return []
        return await self._library.suggest(visit.hall.db, visit.chat.owner, typed, visit.chat_lang)

    def host_tools(self) -> dict[str, Text]:
        return {
            "addtime": _("Add time"),
            "skip": _("Skip the card"),
            "overrule": _("Overrule"),
            "void": _("Void a question"),
            "last": _("Last topic"),
        }

    def computer_name(self, strength: Strength, seat: Seat) -> str:
        names = _STUDENTS[strength]
        again, index = divmod(max(0, seat - 1), len(names))
        name = str(_(names[index]))
        return f"{name} {again + 1}" if again else name
