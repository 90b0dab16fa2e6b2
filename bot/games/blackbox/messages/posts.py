"""A round in play, as one chat sees it."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.i18n import _, deadline, ngettext
from bot.chat.message import Message, button, rows
from bot.chat.text import Text, clip, dotted, lines, sentences, small, title
from bot.games.blackbox import phrases
from bot.games.blackbox.messages import controls, scenes, summary
from bot.games.blackbox.messages.controls import Payload
from bot.games.blackbox.phrases import MatchView
from bot.games.blackbox.pictures import pair_letters
from bot.outbox.post import Placing, Post, without_buttons
from engines.blackbox.match.state import Match, Mode, Phase, Round, Terms
from engines.blackbox.puzzles import Grade

CLOCK_SLOT = "clock"
"""The slot of the latest message about a deadline or a pause."""
MAX_TOAST = 90


def slot(round: Round) -> str:
    return f"board{round.index}"


def secret_slot(round: Round) -> str:
    """The slot of the maker's diagram, which takes the place of the keys that made it."""
    return f"diagram{round.index}"


def makers_slot(match: Match) -> str:
    return f"makers{len(match.rounds)}"


def post(view: MatchView, message: Message, slot: str = "", placing: Placing = Placing.NEW) -> Post:
    """A post under the table's name. Its first line says what happened, and is its toast."""
    toast = clip(str(message.text.lines()[0]), MAX_TOAST)
    return Post(replace(message, text=view.headed(message.text)), slot, placing, toast=toast)


def edit_or_replace(view: MatchView) -> Placing:
    """Where a newer copy goes: over a tapped message, or else at the bottom of the chat."""
    return Placing.EDIT if view.tapped else Placing.REPLACE


def after_late_move(view: MatchView) -> Iterator[Post]:
    """Update the clock's buttons: there is a win to claim only while the other player is late."""
    still_late = any(round.late for round in view.state.awaited())
    yield without_buttons(CLOCK_SLOT).amended(
        buttons=rows(controls.for_clock(view) if still_late else ())
    )


def puzzle_introduction(terms: Terms) -> Text:
    if terms.page:
        name = _("📖 *Booklet, page {page}*", page=terms.page)
        command = f"/booklet {terms.page} {terms.board}"
    else:
        name = _("📖 *Puzzle {number}*", number=terms.number)
        command = f"/puzzle {terms.number} {terms.board}"
    grade = next(_(grade) for grade in Grade if terms.number in grade.numbers)
    share = _("To share it: `{command}`", command=command)
    return lines(dotted(name, phrases.board_name(terms.board), grade), small(share))


def board(view: MatchView, round: Round, line: Text, at: Payload) -> Post:
    """The scientist's board, under a line that says what happened or what to do."""
    hidden = round.private_marks and view.seat != round.scientist
    small_print = sentences(status(view, round), _("The marks are private.") if hidden else None)
    message = controls.for_scientist(view, round, at)
    message = replace(message, text=lines(line, small(small_print) or None))
    message = scenes.pictured(message, scenes.sought(view, round))
    return post(view, message, slot(round), edit_or_replace(view))


def refreshed_in_groups(index: int, view: MatchView) -> Iterator[Post]:
    if not view.chat.private:
        yield replace(overview(view, view.state.rounds[index]), placing=Placing.REFRESH)


def last_ray(round: Round) -> Text:
    port, outcome = round.rays[-1]
    return title(phrases.ray(port, outcome, pair_letters(round.rays).get(port, "")))


def how_to_guess(match: Match, round: Round) -> Text:
    missing = match.terms.atoms - len(round.atom_marks)
    if missing > 0:
        return ngettext(
            "Tap {n} more cell to make your guess.",
            "Tap {n} more cells to make your guess.",
            missing,
        )
    if missing < 0:
        return ngettext(
            "Tap {n} marked atom to take it back.",
            "Tap {n} marked atoms to take them back.",
            -missing,
        )
    return _("Is *{cells}* your guess? You have only one.", cells=phrases.cells(round.atom_marks))


def status(view: MatchView, round: Round, *, beside: bool = False) -> Text:
    """The points and the clock. For the other of two rounds (`beside`), no running deadline."""
    match = view.state
    if match.terms.mode is Mode.PUZZLE:
        return Text()
    so_far = ngettext(
        "{player}: {n} point so far.",
        "{player}: {n} points so far.",
        match.points(round),
        player=view.name(round.scientist),
    )
    return sentences(
        so_far if round.rays else None, clock(view, round) if round.late or not beside else None
    )


def clock(view: MatchView, round: Round) -> Text | None:
    match = view.state
    if match.terms.mode is not Mode.DUEL or round.mover is None:
        return None
    if match.paused_at is not None:
        return _("⏸ The game is paused.")
    if round.late:
        tardy = view.name(round.mover)
        if view.seat is None or any(r.late and r.mover == view.seat for r in match.awaited()):
            return _("⌛ {player} is out of time.", player=tardy)
        # The opponent's notice says that in its heading.
        return _("⌛ You may give {player} more time, or claim the win.", player=tardy)
    return _("Time is up {when}.", when=deadline(round.due, view.now))


def hide_prompt(view: MatchView, round: Round) -> Post:
    """The keys for hiding the atoms. Only the maker may see them."""
    atoms = view.state.terms.atoms
    task = ngettext(
        "🤫 Hide {n} atom from {player}.",
        "🤫 Hide {n} atoms from {player}.",
        atoms,
        player=view.name(round.scientist),
    )
    if not round.draft:
        example = phrases.example(atoms)
        how = _("Tap the cells, or send them in our private chat: `{example}`", example=example)
    elif missing := atoms - len(round.draft):
        how = ngettext("Tap {n} more cell.", "Tap {n} more cells.", missing)
    else:
        how = _("Hide these, or tap an atom to take it back.")
    text = lines(title(task), how, small(dotted(phrases.heading(view, round), clock(view, round))))
    message = replace(controls.for_maker(view, round), text=text, tone="prompt")
    return post(view, scenes.pictured(message, scenes.diagram(view, round)), secret_slot(round))


def waiting_for_makers(view: MatchView) -> Post:
    match = view.state
    parts = []
    for round in match.current:
        assert round.maker is not None
        if round.phase is Phase.HIDING:
            doing = ngettext(
                "🤫 {player} hides {n} atom in private.",
                "🤫 {player} hides {n} atoms in private.",
                match.terms.atoms,
                player=phrases.name_or_mention(view, round.maker),
            )
            parts.append(sentences(doing, clock(view, round)))
        else:
            parts.append(_("✅ {player} has hidden the atoms.", player=view.name(round.maker)))
    message = Message(lines(*parts, small(phrases.heading(view, match.current[0]))))
    if any(round.phase is Phase.HIDING for round in match.current):
        hide = None if view.chat.private else controls.way_to_hide(view)
        buttons = rows((hide,), controls.for_table(view))
        message = replace(message, buttons=buttons, tone="prompt" if hide else "news")
    return post(view, message, makers_slot(match))


def task(view: MatchView, round: Round) -> Text:
    """What the scientist is to do, and how."""
    terms, player = view.state.terms, phrases.name_or_mention(view, round.scientist)
    how = _("Tap *Fire* or send `/ray 7`. When you know the atoms, tap *Guess*.")
    if view.chat.private:
        how = _("Tap *Fire*, or send me a port's number in private. Then tap *Guess*.")
    if view.seat not in (None, round.scientist):
        return _("🔬 {player} is looking for your atoms.", player=player)
    if terms.mode is Mode.PUZZLE:
        what = _("🔬 {player}, one molecule fits these rays.", player=player)
        how = _("*Mark* what you work out, then tap *Guess*.")
    elif terms.mode is Mode.TUTORIAL:
        what = _("🔬 Now one atom is hidden. Fire rays until you know where.")
        how = lines(how, _("A ray that goes straight across clears its lane and both sides."))
    else:
        what = _("🔬 {player}, fire rays to find the atoms.", player=player)
    return lines(title(what), how)


def show(view: MatchView) -> Post:
    match = view.state
    if match.ending:
        return post(view, summary.final(view))
    awaited = match.awaited()
    if not awaited:
        return post(view, Message(_("One moment: I am thinking.")))
    round = next((r for r in awaited if r.mover == view.seat), awaited[0])
    if round.phase is Phase.SEEKING:
        return overview(view, round, switch=len(awaited) > 1 and view.seat is None)
    return hide_prompt(view, round) if round.maker == view.seat else waiting_for_makers(view)


def overview(view: MatchView, round: Round, *, switch: bool = False) -> Post:
    """A board with all that surrounds it. `switch` adds a way to the other of two boards."""
    match = view.state
    fired = round.rays and match.terms.mode is not Mode.PUZZLE
    beside = [r for r in match.current if r.index != round.index and (r.rays or r.late)]
    line = lines(
        task(view, round),
        phrases.ray(*round.rays[-1]) if fired else None,
        small(dotted(phrases.heading(view, round), phrases.atoms(match.terms.atoms))),
        small(summary.totals(view)) if any(each.review for each in match.rounds) else None,
        *(small(status(view, each, beside=True)) for each in beside if not each.review),
    )
    shown = board(view, round, line, Payload(round.index))
    mine = button(_("My board"), view.call("ray")) if switch else None
    return replace(shown, placing=Placing.NEW).amended(
        buttons=rows(*shown.message.buttons, (mine,))
    )
