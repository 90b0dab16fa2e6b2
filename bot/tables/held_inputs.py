"""Inputs that are held until their sender names a table, comes in private, or types their text."""

from dataclasses import dataclass, replace

from bot.chat.command import Args, Command, Option, UserError
from bot.chat.i18n import N_, _
from bot.chat.incoming import Call
from bot.chat.text import Text
from bot.store import notes
from bot.store.database import Statement
from bot.store.serialisation import from_json, to_json
from bot.tables.handlers import HandlerResult, chat_command
from bot.tables.request import Request
from bot.util.clock import MINUTE

TEXT_AWAITED = 5 * MINUTE
_FOR_TEXT = "text"


@dataclass(frozen=True)
class HeldInput:
    """An input that waits for something more from its sender."""

    token: str
    call: Call
    options: dict[str, str]
    sent_at: float


def hold(request: Request, call: Call) -> str:
    """Keep a call for the sender to take up with a button, and return that button's token."""
    incoming, token = request.incoming, f"{request.services.random.getrandbits(32):x}"
    held = HeldInput(token, call, dict(incoming.options), incoming.sent_at)
    request.writes.append(notes.write(request.sender.id, notes.HELD, to_json(held)))
    return token


def await_text(request: Request) -> None:
    """Let the sender's next private line fill this call, on a platform that has no forms."""
    held = HeldInput(_FOR_TEXT, request.call, {}, request.incoming.sent_at)
    request.writes.append(notes.write(request.sender.id, notes.HELD, to_json(held)))


async def _held(request: Request) -> HeldInput | None:
    note = await notes.read(request.services.db, request.sender.id, notes.HELD)
    return from_json(note, HeldInput) if note else None


def stop_awaiting(person: str) -> Statement:
    """End the wait for text. It goes with the person's next private line, and any newer prompt."""
    return notes.drop_held(person, _FOR_TEXT)


async def was_asked_for_text(request: Request) -> bool:
    """Whether the sender's latest prompt is that of `await_text`, though it may have run out."""
    held = await _held(request)
    return held is not None and held.token == _FOR_TEXT


async def awaiting(request: Request, text: str) -> HeldInput | None:
    """The call that this text would fill, if there is one."""
    incoming, held = request.incoming, await _held(request)
    if not (held and held.token == _FOR_TEXT and text) or incoming.upload or "\n" in text:
        return None
    # A game that has begun meanwhile is a newer prompt, even for an answer that comes too late.
    passed = incoming.sent_at > held.sent_at + TEXT_AWAITED or await request.has_game_under_way()
    return None if passed else held


@chat_command(
    Command(
        "fill",
        N_("Take the text that was asked for"),
        (Option("text", "", positional=True),),
        listed=False,
        long=True,
    ),
    fallback=True,
)
async def fill(request: Request, args: Args) -> HandlerResult:
    incoming, text = request.incoming, args.get("text", "")
    if not (held := await awaiting(request, text)):
        return None
    return replace(incoming, call=replace(held.call, text=text), options={})


async def _take_held(request: Request, refusal: Text) -> HeldInput:
    held = await _held(request)
    if held is None or held.token != request.call.payload:
        raise UserError(refusal)
    request.writes.append(notes.write(request.sender.id, notes.HELD, None))
    return held


@chat_command(Command("onward", N_("Go on in private"), reply="secret", listed=False))
async def onward(request: Request, args: Args) -> HandlerResult:
    refusal = _("That button is out of date, or somebody else's. Please send the command again.")
    held = await _take_held(request, refusal)
    return replace(request.incoming, call=held.call, options=held.options)


@chat_command(Command("which", N_("Say which table a move was for"), listed=False))
async def which(request: Request, args: Args) -> HandlerResult:
    refusal = _("That question is out of date. Please send your move again.")
    held = await _take_held(request, refusal)
    call = replace(held.call, table=request.call.table)
    # Not a tap: the move itself was typed, and is final.
    return replace(
        request.incoming, call=call, options=held.options, sent_at=held.sent_at, tapped=False
    )
