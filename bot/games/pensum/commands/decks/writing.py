"""Writing a deck in private: pasted lines, and photos and voice clips with their questions."""

import re
from dataclasses import replace
from itertools import count

from bot.chat.command import MAX_TEXT, Args, Command, UserError
from bot.chat.i18n import N_, _, ngettext
from bot.chat.incoming import Call, Chat, Upload
from bot.chat.message import Message, Reply, button
from bot.chat.text import BLANK, Text, clip, copyable, lines
from bot.games.pensum.cards import drafts, editing, importing, own, pending, quota
from bot.games.pensum.cards.drafts import Draft
from bot.games.pensum.cards.pending import PendingUpload
from bot.games.pensum.commands.decks import browsing, changing, renaming, trying, uploading
from bot.games.pensum.commands.decks.managing import (
    NAME,
    administered,
    button_command,
    managed,
    remember,
    secret,
)
from bot.games.pensum.deckfiles.cleaning import line
from bot.games.pensum.deckfiles.content import names_media
from bot.games.pensum.deckfiles.limits import MAX_TOPIC
from bot.games.pensum.messages import decks as messages
from bot.tables import held_inputs
from bot.tables.handlers import DeferredReply, HandlerResult, chat_command
from bot.tables.request import Request
from engines.pensum.cards import Card, Question

_HEADING = re.compile(r"#+ *([^\n?]+)")
_MARKS_A_QUESTION = re.compile(r"\?\s*[^\s?]| = |\t|\n\w+: ")
_LONE_QUESTION = re.compile(r"[^\n\t?]+\?")


@chat_command(button_command("deckwrite", N_("Write a deck")))
async def write(request: Request, args: Args) -> HandlerResult:
    chat = await managed(request)
    name = own.fit_name(args["name"]) if "name" in args else await _free_name(request, chat)
    draft = browsing.adding(request, chat, name)
    await request.commit(*drafts.writes(request.sender.id, draft), remember(request, chat))
    text = lines(
        _("✍️ Send me questions for *{name}* in private, one on each line:", name=name),
        _example(),
        BLANK,
        _(
            "A line such as `# Birds` sets the topic. "
            "A photo or a voice clip can have a question too."
        ),
    )
    return secret(Message(text, ((button(_("Done"), Call("deckdone", name)),),)))


def _example() -> Text:
    # Translators: a question, its key, and after the | another right answer.
    return copyable(str(_("Which bird lays the largest egg? Ostrich|Common ostrich")))


async def _free_name(request: Request, chat: Chat) -> str:
    taken = {deck.name.casefold() for deck in await own.decks_of(request.services.db, chat.owner)}
    return next(name for n in count(1) if (name := f"quiz {n}") not in taken)


@chat_command(button_command("deckdone", N_("Stop writing")))
async def done(request: Request, args: Args) -> HandlerResult:
    chat = await managed(request)
    waiting = await pending.of(request.services.db, request.sender.id)
    unused = [pending.drop_one(waiting)] if waiting and waiting.media else []
    await request.commit(*drafts.writes(request.sender.id, None), *unused)
    deck = await own.named(request.services.db, chat.owner, args.get("name", ""))
    if not deck:
        return secret(Message(_("Nothing is saved.")), replaces=True)
    text = lines(messages.title(deck), messages.how_to_play(deck.name, chat, request.chat))
    rename = button(_("Rename"), Call("deckname", deck.name))
    return secret(Message(text, (browsing.deck_buttons(deck), (rename,))))


@chat_command(button_command("deckundo", N_("Take back the last questions")))
async def undo(request: Request, args: Args) -> HandlerResult:
    db, chat = request.services.db, await managed(request)
    async with changing.deck_lock(request, chat):
        deck, last, questions = await browsing.tapped(request, chat, args)
        found = await editing.find(db, deck.id, last)
        if not found or found[0] != deck.cards:
            raise browsing.stale_card()
        changes = await editing.without_last(db, deck, questions)
        await changing.change(request, chat, deck.name, changes, {})
    text = ngettext("{n} question is taken back.", "{n} questions are taken back.", questions)
    return secret(Message(text), replaces=True)


@chat_command(
    Command("loose", N_("Take a file or lines"), (NAME,), reply="secret", listed=False, long=True),
    fallback=True,
)
async def without_command(request: Request, args: Args) -> HandlerResult:
    """What is sent in private without a command, and that no table wants."""
    services, upload, text = request.services, request.incoming.upload, args.get("name", "").strip()
    draft = await drafts.of(services.db, request.sender.id, services.now())
    if draft and await held_inputs.was_asked_for_text(request):
        draft = drafts.passed_over(draft)
        request.writes += drafts.writes(request.sender.id, draft)
    if upload and upload.kind == "file" and not names_media(upload.name):
        return await uploading.take(request, await managed(request), upload, None)
    if not await _is_for_a_deck(request, draft, text):
        return None
    chat = await (administered(request, draft.group) if draft else managed(request))
    if draft and draft.doing == "naming" and not upload and not _MARKS_A_QUESTION.search(text):
        return await renaming.rename(request, chat, draft, text)
    if draft and draft.doing == "trying" and not upload:
        position = await _position(request, chat, draft)
        return DeferredReply(lambda: trying.answer(request, position, text[:MAX_TEXT]))

    async def reply() -> Reply:
        async with changing.file_lock(request):
            # An earlier message may have had its turn meanwhile.
            now = await drafts.of(services.db, request.sender.id, services.now())
            if not now or now.group != chat.group:
                now = browsing.adding(request, chat, await _free_name(request, chat))
            return await _take(request, chat, now, text, upload)

    return DeferredReply(reply)


async def _is_for_a_deck(request: Request, draft: Draft | None, text: str) -> bool:
    """Whether a private message is meant for a deck, and is not an answer or a player's photo."""
    questions = len(_MARKS_A_QUESTION.findall(text))
    playing = await request.services.tables.ids_by(request.sender.id)
    if request.incoming.upload:
        return bool(draft or questions or not playing)
    if not draft:
        return "\n" in text and questions > 1
    if await held_inputs.awaiting(request, text):
        return False
    prompted = draft.doing in ("trying", "naming") or draft.asked
    expected = "\n" not in text and (prompted or text.startswith("#") or text.endswith("?"))
    return bool(text and (questions or expected or not playing))


async def _position(request: Request, chat: Chat, draft: Draft) -> browsing.CardPosition:
    deck = await own.named(request.services.db, chat.owner, draft.deck)
    try:
        if deck:
            return await browsing.position_at(request, chat, deck, draft.card, draft.level)
        raise browsing.stale_card()
    except UserError:
        await request.commit(*drafts.writes(request.sender.id, None))
        raise


async def _take(
    request: Request, chat: Chat, draft: Draft, text: str, upload: Upload | None
) -> Reply:
    sender, correcting = request.sender.id, draft.doing == "correcting"
    if not upload and (heading := _HEADING.fullmatch(text)):
        topic = clip(line(heading[1]), MAX_TOPIC)
        await request.commit(
            *drafts.writes(sender, browsing.adding(request, chat, draft.deck, topic))
        )
        return secret(Message(_("The next questions are on *{topic}*.", topic=topic)))
    media = await _media(request, upload) if upload or not correcting else {}
    if correcting:
        return await _correct(request, chat, draft, text, media)
    if await _lacks_only_its_answer(request, text):
        return await _await_rest(request, chat, draft, media, text)
    if media and not text:
        return await _await_rest(request, chat, draft, media, draft.asked)
    if draft.asked and "\n" not in text and not _MARKS_A_QUESTION.search(text):
        text = f"Q: {draft.asked}\nA: {text}"
    last = await changing.last_card(request, chat, draft.deck)
    topic = draft.topic or (last.topic if last else draft.deck)
    typed = PendingUpload(
        uploading.new_id(request), chat.group, draft.deck, "", topic=topic, typed=True
    )
    content = _with_question(text, media).encode()
    result = await _read(request, chat, typed, content)
    going_on = drafts.writes(sender, browsing.adding(request, chat, draft.deck))
    if result.preview.ambiguity and not media:
        await request.commit(*going_on)
        return await uploading.keep(request, chat, typed, content, result)
    cards = result.all_cards()
    if media:
        cards = [replace(cards[0], questions=(replace(_only(cards), media=next(iter(media))),))]
    async with changing.deck_lock(request, chat):
        waiting = await pending.of(request.services.db, sender)
        used = [pending.drop_one(waiting)] if waiting and waiting.media else []
        added = await changing.append(request, chat, draft.deck, cards, media, *going_on, *used)
        return await browsing.added(request, chat, draft.deck, added, messages.problems(result))


async def _media(request: Request, upload: Upload | None) -> dict[str, bytes]:
    """The photo or sound that comes with the message, or that waits for it. By its key."""
    if upload:
        return dict([await importing.prepare_media(upload.name, await uploading.download(upload))])
    db = request.services.db
    waiting = await pending.of(db, request.sender.id, request.services.now() - drafts.KEPT)
    content = await pending.content(db, waiting) if waiting and waiting.media else None
    return {waiting.file_name: content} if waiting and content else {}


async def _lacks_only_its_answer(request: Request, text: str) -> bool:
    """Whether the text is a question whose answer can follow. A game might take that as a move."""
    if not _LONE_QUESTION.fullmatch(text) or _MARKS_A_QUESTION.search(text):
        return False
    return not await request.has_game_under_way()


async def _await_rest(
    request: Request, chat: Chat, draft: Draft, media: dict[str, bytes], asked: str
) -> Reply:
    """Keep a question, or its photo or sound, until the rest of it comes."""
    sender, now = request.sender.id, request.services.now()
    going_on = replace(browsing.adding(request, chat, draft.deck, draft.topic), asked=asked)
    writes = drafts.writes(sender, going_on)
    for key, content in media.items():
        await quota.check_bot(request.services.db, len(content))
        waiting = PendingUpload(uploading.new_id(request), chat.group, draft.deck, key, media=True)
        writes += pending.put(sender, waiting, content, now)
    await request.commit(*writes)
    if asked:
        text = _("Now send its answer.")
    else:
        text = _(
            "To put that in *{name}*, send its question and answer, or only the answer.",
            name=draft.deck,
        )
    return secret(Message(text, ((button(_("Cancel"), Call("deckdone", draft.deck)),),)))


async def _correct(
    request: Request, chat: Chat, draft: Draft, text: str, media: dict[str, bytes]
) -> Reply:
    typed = PendingUpload(0, chat.group, draft.deck, "", typed=True)
    new = _only((await _read(request, chat, typed, text.encode())).all_cards()) if text else None
    async with changing.deck_lock(request, chat):
        position = await _position(request, chat, draft)
        old = position.question
        new = new or old
        # The line that was copied has lost the breaks between a question's options.
        words = old.text if line(old.text) == new.text else new.text
        shown = next(iter(media), new.media or old.media)
        corrected = Question(words, new.answers, shown, new.note or old.note)
        return await browsing.rewrite(request, position, corrected, media)


async def _read(
    request: Request, chat: Chat, typed: PendingUpload, content: bytes
) -> importing.ImportResult:
    advice = lines(_("Write each question with its answer after it, like this:"), _example())
    stop = ((button(_("Done"), Call("deckdone", typed.deck)),),)
    if not _MARKS_A_QUESTION.search(content.decode()) and content.count(b"\n") < 2:
        raise UserError(advice, stop)  # Any remark with a comma could be read as two columns.
    try:
        result = await uploading.read(request, chat, typed, content)
    except UserError:
        raise UserError(advice, stop) from None
    if not result.cards:
        raise UserError(lines(advice, messages.problems(result)), stop)
    return result


def _with_question(text: str, media: dict[str, bytes]) -> str:
    """The text, with a question put before it if it is a caption that gives only the answer."""
    if media and "\n" not in text and "?" not in text and " = " not in text:
        return f"Q: {_('What is this?')}\nA: {text}"
    return text


def _only(cards: list[Card]) -> Question:
    if len(cards) > 1 or len(cards[0].questions) > 1:
        raise UserError(_("I need just one question here."))
    return cards[0].questions[0]


HANDLERS = (write, done, undo, without_command)
