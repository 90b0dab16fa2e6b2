"""The end of a round and of a game: the reveal, the review and the result."""

from dataclasses import replace

from bot.chat.i18n import _, ngettext
from bot.chat.incoming import Call
from bot.chat.message import Button, Message, Rows, button, rows
from bot.chat.text import (
    BLANK,
    Text,
    bold,
    dotted,
    joined,
    lines,
    quote,
    sentences,
    small,
    title,
    words,
)
from bot.games.blackbox import phrases
from bot.games.blackbox.daily import MOLECULE
from bot.games.blackbox.messages import lessons, scenes
from bot.games.blackbox.phrases import MatchView
from engines.blackbox.booklet import PAGES
from engines.blackbox.match import rules
from engines.blackbox.match.state import HOST, PENALTY, Ending, Mode, Phase, Round, other
from engines.blackbox.puzzles import NUMBERS, Grade
from engines.blackbox.review import Finding, Review

STEPS_SHOWN = 16


def reveal(view: MatchView, round: Round) -> Message:
    return scenes.pictured(Message(verdict(view, round)), scenes.revealed(view, round))


def unfound(view: MatchView, round: Round) -> Message:
    """The molecule of a round that ended without a guess."""
    text = _("The atoms were at *{secret}*.", secret=phrases.cells(round.secret))
    return scenes.pictured(Message(text), scenes.revealed(view, round))


def withholds_solution(view: MatchView) -> bool:
    """Whether `final` leaves the solution out, as others in the chat may have the same puzzle."""
    return view.state.terms.mode is Mode.PUZZLE and not view.chat.private


def verdict(view: MatchView, round: Round) -> Text:
    values = {
        "player": view.name(round.scientist),
        "guess": phrases.cells(round.guess),
        "secret": phrases.cells(round.secret),
    }
    if not round.secret:
        why = small(_("Somebody else has this puzzle open, so I keep the solution back."))
        if round.found:
            return lines(title(_("🎯 {player} found the molecule.", **values)), why)
        return lines(title(_("❌ {player} missed the molecule.", **values)), why)
    if not round.found:
        return lines(
            title(_("❌ {player} guessed {guess}, but the atoms were at *{secret}*.", **values)),
            phrases.contradiction(view.state.board, round.rays, round.guess),
        )
    found = title(_("🎯 {player} found the molecule: *{guess}*.", **values))
    if round.guess == round.secret:
        return found
    return lines(found, _("The atoms were at {secret}, which no ray can tell from it.", **values))


def review(view: MatchView, round: Round) -> Text:
    assert round.review
    match, review = view.state, round.review
    scoring = match.terms.scoring
    reckoning = phrases.rays(len(round.rays))
    if review.misplaced:
        reckoning += words(" + ") + ngettext(
            "{n} misplaced atom at {penalty} points",
            "{n} misplaced atoms at {penalty} points",
            review.misplaced,
            penalty=PENALTY,
        )
    score = _(
        "📋 {player} scores *{points}* ({reckoning}). Par is {par}.",
        player=view.name(round.scientist),
        points=phrases.points(match.points(round)),
        reckoning=reckoning,
        par=scoring.cost(review.par.items()),
    )
    if not match.terms.is_person(round.scientist):
        return score
    judged = sentences(_finding(review), _certainty(review), _useless(review))
    narrowing = _narrowing(round, review)
    return lines(score, quote(judged), narrowing and small(narrowing))


def _narrowing(round: Round, review: Review) -> Text | None:
    steps = [
        phrases.large_number(left) + words(f" ({port})")
        for (port, _outcome), left in zip(round.rays, review.left, strict=True)
    ][: review.certain_after]
    if not steps:
        return None
    if len(steps) > STEPS_SHOWN:
        steps[STEPS_SHOWN - 2 : -1] = [words("…")]
    chain = joined(" → ", (phrases.large_number(review.layouts), *steps))
    return _("Molecules left after each ray (port): {chain}", chain=chain)


def _certainty(review: Review) -> Text | None:
    if review.certain_after is None:
        return None
    return ngettext(
        "The answer was certain after {n} ray.",
        "The answer was certain after {n} rays.",
        review.certain_after,
    )


def _useless(review: Review) -> Text | None:
    if not review.useless:
        return None
    return ngettext(
        "Ray {ports} told nothing new.",
        "Rays {ports} told nothing new.",
        len(review.useless),
        ports=joined(", ", review.useless),
    )


def _finding(review: Review) -> Text:
    match review.finding:
        case Finding.DEDUCED:
            return _("The guess was deduced.")
        case Finding.LUCKY:
            return _("The guess was lucky: the rays allowed other molecules too.")
        case Finding.UNLUCKY:
            return _("The guess was unlucky: it fitted the rays, but so did others.")
        case Finding.MISTAKEN if review.contradicted:
            return ngettext(
                "The guess contradicts ray {ports}.",
                "The guess contradicts rays {ports}.",
                len(review.contradicted),
                ports=joined(", ", review.contradicted),
            )
        case Finding.MISTAKEN:
            return _("The guess contradicts a ray that was fired.")


def totals(view: MatchView) -> Text:
    match = view.state
    scored = {round.scientist for round in match.rounds if round.review}
    each = (
        view.name(seat) + words(" ") + bold(match.total(seat) if seat in scored else "–")
        for seat in match.terms.seats
    )
    return _("Total: {totals}", totals=dotted(*each))


def scored(view: MatchView, round: Round, *, digest: bool) -> Message:
    """A round's review; after the last, the result too. A digest brings the reveal along."""
    match = view.state
    parts = [verdict(view, round)] if digest else []
    if match.terms.mode is not Mode.PUZZLE:
        parts.append(review(view, round))
    if match.terms.rounds > 1:
        parts.append(totals(view))
    for each in match.awaited():
        if match.terms.side_by_side and each.phase is Phase.SEEKING:
            parts.append(_("{player} is still seeking.", player=view.name(each.scientist)))
    if match.ending and (outcome := _outcome(view)):
        # The winner of a match comes first. A line to share comes after the score.
        parts = [*parts, BLANK, outcome] if match.terms.mode is Mode.DAILY else [outcome, *parts]
    message = Message(lines(*parts), _again(view) if match.ending else (), tone="result")
    return scenes.pictured(message, scenes.revealed(view, round)) if digest else message


def final(view: MatchView) -> Message:
    match = view.state
    # Of two rounds side by side, one's own is of more interest.
    round = max(match.current, key=lambda r: (r.scientist == view.seat, not r.guess))
    message = Message(lines(_outcome(view)), _again(view), tone="result")
    if withholds_solution(view):
        return message
    if match.ending is Ending.PLAYED:
        return scored(view, round, digest=True)
    if round.secret and not round.guess:
        shown = unfound(view, round)
        text = lines(message.text, shown.text)
        return replace(message, text=text, picture=shown.picture, alt=shown.alt)
    return message


def _outcome(view: MatchView) -> Text | None:
    match = view.state
    if match.ending is Ending.CALLED_OFF:
        return _("🏁 The game was called off, and does not count.")
    if len(match.terms.seats) == 1:
        return _outcome_alone(view)
    result = rules.result(match)
    assert result
    line = _("🤝 *It's a draw.*")
    for winner in result.winners:
        names = {"winner": view.name(winner), "loser": view.name(other(winner))}
        if match.ending is Ending.RESIGNED:
            line = _("🏆 {loser} has resigned. *{winner} wins!*", **names)
        elif match.ending is Ending.CLAIMED:
            line = _("🏆 {loser} ran out of time. *{winner} wins!*", **names)
        else:
            line = _("🏆 *{winner} wins!*", **names)
    line = title(line)
    if match.terms.mode is not Mode.DUEL or result.ranked:
        return line
    if match.hinted:
        return lines(line, _("Hints were taken, so the game is unranked."))
    return lines(line, _("No ray was fired, so the game is unranked.") if result.winners else None)


def _outcome_alone(view: MatchView) -> Text | None:
    match = view.state
    if match.ending is Ending.RESIGNED:
        return _("🏁 {player} has given up.", player=view.name(HOST))
    found = match.rounds[0].found
    if (attempt := view.table.setup.daily) and (score := MOLECULE.score(match)):
        return MOLECULE.ending(attempt, score)
    if match.terms.mode is Mode.TUTORIAL and found:
        return title(_("🎓 That was the tutorial. The booklet's first pages are a good next step."))
    if page := match.terms.page:
        if found:
            return title(_("🏆 *Page {page} is solved!*", page=page))
        return _("Page {page} stays unsolved.", page=page)
    if match.terms.mode is Mode.PUZZLE:
        if found:
            return title(_("🏆 *Puzzle {number} is solved!*", number=match.terms.number))
        return _("Puzzle {number} stays unsolved. Try another?", number=match.terms.number)
    return None


def _again(view: MatchView) -> Rows:
    terms = view.state.terms
    if attempt := view.table.setup.daily:
        return MOLECULE.ending_buttons(attempt, MOLECULE.score(view.state))
    booklet = button(_("Booklet"), Call("booklet", terms.board))
    if terms.mode is Mode.TUTORIAL:
        again = Call("tutorial", terms.board, payload=lessons.HIDDEN_ATOM)
        solo = Call("blackbox", f"solo {terms.board}")
        return ((booklet, button(_("Once more"), again), button(_("Solo game"), solo)),)
    if terms.mode is Mode.PUZZLE:
        same_grade = NUMBERS[(terms.number - 1 + len(Grade)) % len(NUMBERS)]
        call = Call("puzzle", f"{same_grade} {terms.board}")
        onward: Button | None = button(_("Next puzzle"), call, primary=True)
        if terms.page:
            call = Call("booklet", f"{terms.page + 1} {terms.board}")
            onward = button(_("Next page"), call, primary=True) if terms.page < PAGES[-1] else None
        unseen = view.state.concealed or view.state.ending is not Ending.PLAYED
        solution = button(_("Show me the solution"), view.call("notes"), private=True)
        return rows((onward, booklet), (solution if unseen and not view.chat.private else None,))
    if terms.mode is Mode.DUEL and not view.is_home:
        return ()  # Their group has the button, and is where the rematch belongs.
    # Left unsaid, the opponent would depend on the chat in which the button is tapped.
    call = view.call("rematch", f"opponent={terms.mode}")
    return ((button(_("Rematch"), call, primary=True),),)
