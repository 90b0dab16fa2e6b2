"""Giving a deck another name, which its owner sends in private."""

from bot.chat.command import Args, UserError
from bot.chat.i18n import N_, _
from bot.chat.incoming import Call, Chat
from bot.chat.message import Message, Reply, button
from bot.chat.text import lines
from bot.games.pensum.cards import dealer, drafts, own
from bot.games.pensum.cards.drafts import Draft
from bot.games.pensum.cards.library import DeckChoice
from bot.games.pensum.commands.decks import browsing, changing
from bot.games.pensum.commands.decks.managing import button_command, managed, remember, secret
from bot.games.pensum.messages import decks as messages
from bot.tables.handlers import HandlerResult, chat_command
from bot.tables.request import Request


@chat_command(button_command("deckname", N_("Rename")))
async def ask(request: Request, args: Args) -> HandlerResult:
    chat = await managed(request)
    deck = await _free_to_rename(request, chat, args.get("name", ""))
    draft = Draft(chat.group, deck.name, request.services.now(), "naming")
    await request.commit(*drafts.writes(request.sender.id, draft), remember(request, chat))
    text = _("Send me the new name for *{name}* in private.", name=deck.name)
    return secret(Message(text, ((button(_("Cancel"), Call("deckdone", deck.name)),),)))


async def rename(request: Request, chat: Chat, draft: Draft, typed: str) -> Reply:
    name, done = own.fit_name(typed), drafts.writes(request.sender.id, None)
    cancel = ((button(_("Cancel"), Call("deckdone", draft.deck)),),)
    if "\n" in typed or not any(map(str.isalnum, typed)):
        raise UserError(_("A name is one line of letters or digits."), cancel)
    async with changing.deck_lock(request, chat):
        try:
            deck = await _free_to_rename(request, chat, draft.deck)
        except UserError:
            await request.commit(*done)
            raise
        taken = await own.named(request.services.db, chat.owner, name)
        if taken and taken.id != deck.id:
            raise UserError(_("Another deck is called *{name}*.", name=taken.name), cancel)
        await request.commit(own.rename(deck.id, name), *done)
    deck = own.OwnDeck(deck.id, name, deck.cards)
    text = lines(messages.title(deck), messages.how_to_play(name, chat, request.chat))
    return secret(Message(text, (browsing.deck_buttons(deck),)))


async def _free_to_rename(request: Request, chat: Chat, name: str) -> own.OwnDeck:
    """The deck, unless a table has chosen it: a lobby and a weekly night go by its name."""
    deck = await own.named(request.services.db, chat.owner, name)
    if not deck:
        raise UserError(_("There is no deck called “{name}” here. /deck lists them.", name=name))
    choice = str(DeckChoice("own", deck.name)).casefold()
    for table in await request.services.tables.open_by(chat.owner):
        chosen = table.setup.options.get("deck", "").casefold() == choice
        if chosen and dealer.deck_owner(table) == chat.owner:
            raise UserError(_("A table has that deck. Rename it when the table has closed."))
    return deck
