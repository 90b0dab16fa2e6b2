"""Going through a deck's cards with their keys, and correcting or removing a question."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.command import Args, UserError
from bot.chat.i18n import N_, _, ngettext
from bot.chat.incoming import Call, Chat
from bot.chat.message import Button, Message, Reply, button, rows
from bot.chat.text import BLANK, Text, lines
from bot.games.pensum.cards import drafts, editing, known, own
from bot.games.pensum.cards.drafts import Draft
from bot.games.pensum.commands.decks import changing
from bot.games.pensum.commands.decks.managing import (
    button_command,
    check_not_playing,
    managed,
    remember,
    secret,
)
from bot.games.pensum.messages import decks as messages
from bot.games.pensum.messages import pieces
from bot.store.database import Statement
from bot.store.serialisation import to_json
from bot.tables.handlers import HandlerResult, chat_command
from bot.tables.request import Request
from engines.pensum.cards import LEVELS, Card, Question

ADDED_SHOWN = 10


@dataclass(frozen=True)
class CardPosition:
    """A card in a deck that the sender may see the keys of, and one of its questions."""

    chat: Chat
    deck: own.OwnDeck
    number: int
    card: Card
    level: int

    @property
    def question(self) -> Question:
        return self.card.questions[self.level]

    def call(self, command: str, level: int = 0) -> Call:
        return card_call(command, self.deck, self.card, level)


def card_call(command: str, deck: own.OwnDeck, card: Card | int, level: int = 0) -> Call:
    """A button's call for a card, named by number or by id. An id is void once the card changes."""
    where = f"#{card}" if isinstance(card, int) else card.id[:10]
    return Call(command, f"{deck.id:x} {where} {level}")


def deck_buttons(deck: own.OwnDeck) -> tuple[Button, ...]:
    return (
        button(_("Questions"), card_call("deckcard", deck, 1)),
        button(_("Add questions"), Call("deckwrite", deck.name)),
        button(_("Try a card"), card_call("decktry", deck, 1)),
    )


async def tapped(request: Request, chat: Chat, args: Args) -> tuple[own.OwnDeck, str, int]:
    """The deck, the card and the number that a button holds."""
    tag, card, number = [*args.get("name", "").split(), "", "", ""][:3]
    for deck in await own.decks_of(request.services.db, chat.owner):
        if f"{deck.id:x}" == tag and number.isdecimal():
            return deck, card, int(number)
    raise stale_card()


async def position_at(
    request: Request, chat: Chat, deck: own.OwnDeck, card: str, level: int
) -> CardPosition:
    db = request.services.db
    await check_not_playing(request, deck)
    if card.startswith("#") and card[1:].isdecimal():
        number = max(1, min(int(card[1:]), deck.cards))
        found = (number, shown) if (shown := await editing.card_at(db, deck.id, number)) else None
    else:
        found = await editing.find(db, deck.id, card)
    if not found or level >= len(found[1].questions):
        raise stale_card()
    return CardPosition(chat, deck, *found, level)


async def tapped_position(request: Request, args: Args) -> CardPosition:
    chat = await managed(request)
    return await position_at(request, chat, *await tapped(request, chat, args))


def stale_card() -> UserError:
    return UserError(_("That card has changed since. /deck shows it as it is."))


def note_shown(request: Request, position: CardPosition, draft: Draft | None) -> list[Statement]:
    """Note that the sender knows the card, and that their next private message is for `draft`."""
    sender = request.sender.id
    return [
        *known.note_cards(sender, to_json([position.card.id])),
        *drafts.writes(sender, draft),
        remember(request, position.chat),
    ]


def adding(request: Request, chat: Chat, name: str, topic: str = "") -> Draft:
    return Draft(chat.group, name, request.services.now(), topic=topic)


@chat_command(button_command("deckcard", N_("Show a card with its keys")))
async def show_card(request: Request, args: Args) -> HandlerResult:
    position = await tapped_position(request, args)
    services = request.services
    writing = await drafts.of(services.db, request.sender.id, services.now())
    draft = adding(request, position.chat, position.deck.name) if writing else None
    await request.commit(*note_shown(request, position, draft))
    return card_reply(position)


def card_reply(position: CardPosition, news: Text | None = None) -> Reply:
    deck, number = position.deck, position.number
    count = len(position.card.questions)
    buttons = rows(
        tuple(button(f"✏️ {LEVELS[at]}", position.call("deckedit", at)) for at in range(count)),
        (
            button("◀️", card_call("deckcard", deck, (number - 2) % deck.cards + 1))
            if deck.cards > 1
            else None,
            button(_("Try this card"), position.call("decktry")),
            button("▶️", card_call("deckcard", deck, number % deck.cards + 1))
            if deck.cards > 1
            else None,
        ),
    )
    text = lines(news, messages.card(deck, number, position.card))
    return secret(Message(text, buttons), replaces=True)


@chat_command(button_command("deckedit", N_("Correct a question")))
async def edit(request: Request, args: Args) -> HandlerResult:
    position = await tapped_position(request, args)
    now = request.services.now()
    draft = Draft(
        position.chat.group,
        position.deck.name,
        now,
        "correcting",
        "",
        position.card.id,
        position.level,
    )
    await request.commit(*note_shown(request, position, draft))
    text = lines(
        _("Send me the question in private as it should be, or a photo or voice clip for it."),
        BLANK,
        messages.as_typed(position.question),
        pieces.note(position.question),
    )
    buttons = (
        button(_("Remove the question"), position.call("deckdrop", position.level)),
        button(_("Back"), position.call("deckcard")),
    )
    return secret(Message(text, (buttons,)), replaces=True)


@chat_command(button_command("deckdrop", N_("Remove a question")))
async def drop(request: Request, args: Args) -> HandlerResult:
    chat = await managed(request)
    async with changing.deck_lock(request, chat):
        position = await position_at(request, chat, *await tapped(request, chat, args))
        return await rewrite(request, position, None, {})


async def rewrite(
    request: Request, position: CardPosition, question: Question | None, media: dict[str, bytes]
) -> Reply:
    """Replace or remove a question, and show its card, or else the next. The decks are locked."""
    chat, name = position.chat, position.deck.name
    change = position.card, editing.with_question(position.card, position.level, question)
    draft = drafts.writes(request.sender.id, adding(request, chat, name))
    await changing.change(request, chat, name, [change], media, *draft)
    news = (
        _("Corrected.") if question else lines(_("Removed:"), messages.as_typed(position.question))
    )
    deck = await own.named(request.services.db, chat.owner, name)
    if not deck:
        return secret(Message(lines(news, _("The deck is empty, so it is gone."))), replaces=True)
    shown = await position_at(request, chat, deck, f"#{position.number}", 0)
    await request.commit(*known.note_cards(request.sender.id, to_json([shown.card.id])))
    return card_reply(shown, lines(news, BLANK))


async def added(
    request: Request, chat: Chat, name: str, questions: Sequence[Question], problems: Text | None
) -> Reply:
    """The receipt for questions that were written, with each one's key."""
    deck = await own.named(request.services.db, chat.owner, name)
    last = await changing.last_card(request, chat, name)
    if not (deck and last and questions):
        raise UserError(_("The deck has that already."))
    count, more = len(questions), len(questions) - ADDED_SHOWN
    text = lines(
        ngettext(
            "Added {n} question to {deck}:",
            "Added {n} questions to {deck}:",
            count,
            deck=messages.title(deck),
        ),
        messages.bullets(questions[:ADDED_SHOWN]),
        ngettext("…and {n} more.", "…and {n} more.", more) if more > 0 else None,
        problems,
        BLANK,
        _("Send more, or tap Done."),
    )
    buttons = (
        button(_("Undo"), card_call("deckundo", deck, last, count)),
        button(_("Questions"), card_call("deckcard", deck, deck.cards)),
        button(_("Done"), Call("deckdone", name), primary=True),
    )
    return secret(Message(text, (buttons,)), replaces=request.incoming.tapped)


HANDLERS = (show_card, edit, drop)
