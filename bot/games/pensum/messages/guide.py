"""The rules, in brief and in full, and why a move was refused."""

from bot.chat.incoming import Call
from bot.chat.language import N_, _, duration, ngettext
from bot.chat.message import Message, button
from bot.chat.text import BLANK, Text, lines
from bot.games.pensum.cards.library import Pick
from bot.tables.table import HOUR, Setup
from engines.pensum.actions import Why

REFUSALS = {
    Why.NO_QUESTION: N_("No question is open just now."),
    Why.TOO_LATE: N_("That came too late: its question has closed."),
    Why.STALE: N_("That is over: the game has moved on."),
    Why.PAUSED: N_("The game is paused until somebody uses /resume."),
    Why.NOT_PAUSED: N_("The game is not paused."),
    Why.OUT: N_("You have no more questions in this topic."),
    Why.NOT_READER: N_("The reader turns the card. If they don't, I will in a moment."),
    Why.NOTHING_TO_TAKE_BACK: N_("You have nothing lying face down."),
    Why.NOTHING_TO_APPEAL: N_("You have no wrong answer to appeal in this topic."),
    Why.APPEALED_ALREADY: N_("You have used your appeal for this topic."),
    Why.OWN_CASE: N_("That is your own answer, so the others decide."),
    Why.STILL_ANSWERING: N_("Not while you can still answer this card. Try again after the topic."),
    Why.NOT_SHOWN: N_("That question's answer has not been shown."),
    Why.ONLY_IN_FAVOUR: N_("A host who plays may rule only in another player's favour."),
    Why.LAST_ALREADY: N_("The last topic has been called already."),
}


def describe(setup: Setup) -> Text:
    options = setup.options
    pace = (
        _("slow, {time} a topic", time=duration(options["hours"] * HOUR))
        if setup.slow
        else _("live")
    )
    unseen = ngettext("{n} card is new here", "{n} cards are new here", options["unseen"])
    return lines(
        _(
            "Pace: {pace} · hourglass: {time} · track: {track}",
            pace=pace,
            time=duration(options["seconds"]),
            track=_(options["track"]),
        ),
        _("Deck: {deck} ({unseen})", deck=Pick.stored(options["deck"]).label(), unseen=unseen),
        BLANK,
        _(
            "1. A card has five questions, A to E. Answer me in private.\n"
            "2. Each right answer raises your grade: 02, 4, 7, 10, 12.\n"
            "3. Pass to keep your grade. A wrong answer costs one step.\n"
            "4. Your pawn moves by your grade. Clear the exams, and finish first."
        ),
    )


def rules(page: str) -> Message:
    if page == "rulings":
        return Message(_rulings(), ((button(_("Rules"), Call("rules", "pensum", cue="rules")),),))
    text = _(
        "*Pensum*\n"
        "A card has a topic and five questions, from A (easy) to E (hard). Everyone may answer A, "
        "in private. A right answer earns you the next question.\n\n"
        "*Grades*\n"
        "The scale is -3, 00, 02, 4, 7, 10, 12, and each topic starts at 00. A right answer is "
        "one step up. A wrong one is one step down and ends your topic. Passing, or running out "
        "of time, ends it with the grade that you have.\n\n"
        "*The track*\n"
        "Your pawn moves as many fields as your grade. To get past an exam field you need at "
        "least the grade that it shows; until then you wait on it. "
        "The first to reach the finish wins.\n\n"
        "*Slow pace*\n"
        "Each player sits the topic alone, whenever it suits them before its deadline."
    )
    more = button(_("Our rulings"), Call("rules", "pensum", cue="rulings"))
    return Message(text, ((more,),))


def _rulings() -> Text:
    return _(
        "*Our rulings,* where the printed rules are silent\n"
        "• At live pace you can change an answer until the question closes.\n"
        "• An answer that I am unsure of plays on, and the others vote after the topic. A tie "
        "accepts it.\n"
        "• You may appeal once a topic. A tie refuses an appeal. Appeal before the next question, "
        "and you play on meanwhile.\n"
        "• The host may overrule a verdict or void a question, but never in their own favour.\n"
        "• Landing on an exam is not passing it, and one move can meet several exams.\n"
        "• -3 moves you back, but not off an exam or behind the start.\n"
        "• If several finish, the furthest wins, and then the higher grade.\n"
        "• A latecomer enters at the next topic, on the start.\n"
        "• After two silent topics the table stops waiting for you, until you answer again."
    )
