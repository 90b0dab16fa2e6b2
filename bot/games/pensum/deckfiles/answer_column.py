"""Finds the column with the keys and those with the options, and how a key names its option."""

from itertools import groupby

from bot.chat.i18n import _
from bot.games.pensum.deckfiles import keys
from bot.games.pensum.deckfiles.content import MOSTLY, RESPONSE
from bot.games.pensum.deckfiles.headers import place_of
from bot.games.pensum.deckfiles.reading import Ambiguity, Corrections, KeyStyle, Role
from bot.games.pensum.deckfiles.roles import Roles
from bot.games.pensum.deckfiles.sheet import Row

_LONG = 40
"""Characters. Cells that average more are explanations, and seldom answers."""


def find_answer(roles: Roles) -> None:
    options = roles.free("option", "wrong")
    if len(keyed := [at for at in options if roles.content[at].letters]) == 1:
        options.remove(keyed[0])
        roles.labels[keyed[0]] = "answer"  # "Option" is the right one's letter.
    if len(lettered := [at for at in options if len(roles.header[at]) == 1]) == 1:
        options.remove(lettered[0])
        # The header is "Q, A". Any other letter alone stands for a word that we do not know.
        roles.labels[lettered[0]] = "answer" if roles.header[lettered[0]] in "Aa" else None
    roles.give("option", roles.with_overflow(sorted(options)))
    named = [at for at in roles.free("correct", "answer") if roles.content[at].values]
    if not roles.free(None):
        named = named or roles.free("correct", "answer")[: not roles.of("option")]
    unnamed = [at for at in roles.free(None, "other") if roles.content[at].filled >= 0.5]
    unnamed = [at for at in unnamed if not _only_lettered(roles, at)]
    candidates = roles.of("answer") or named or unnamed
    after = [at for at in roles.free(None) if at > roles.of("question")[0]]
    offered = roles.of("option") or (after if len(after) > 2 else [])
    if not named and not roles.of("answer") and _marked(roles, offered):
        roles.give("option", offered)
        roles.inferred = True
    elif not _match_key(roles, candidates, among=named):
        if roles.of("answer") or named:
            _take_named_answer(roles, named)
        elif roles.of("option") and not _only_wrong(roles):
            roles.give("answer", roles.of("option")[:1], inferred=True)
            _ask_which_option(roles)
        else:
            _guess_answer(roles)


def _only_lettered(roles: Roles, at: int) -> bool:
    """Whether its cells are such as "A) Paris", with no Paris elsewhere: so they are no keys."""
    alone = sum(
        (text := keys.without_letter(row.cell(at))) != row.cell(at)
        and not any(text.startswith(keys.without_letter(other)) for other in _others(row, at))
        for row in roles.rows
    )
    return 2 * alone > len(roles.rows)


def _others(row: Row, at: int) -> list[str]:
    return [cell.strip() for place, cell in enumerate(row.cells) if place != at and cell.strip()]


def _ask_which_option(roles: Roles) -> None:
    """Ask whether only the first option is right, or all are."""
    first: dict[int, Role] = {roles.of("answer")[0]: "answer"}
    wrong: dict[int, Role] = dict.fromkeys(roles.of("option"), "option")
    right: dict[int, Role] = dict.fromkeys(roles.of("option"), "also")
    roles.ask(_("I cannot tell which option is the right one."), first | wrong, right | first)


def _marked(roles: Roles, columns: list[int]) -> bool:
    offered = [keys.options_of(row, columns) for row in roles.rows]
    return sum(bool(keys.unmarked(each)[1]) for each in offered) > sum(map(any, offered)) / 2


def _only_wrong(roles: Roles) -> bool:
    labels = {roles.labels[at] for at in roles.of("option")} - {None}
    return labels == {"wrong"}


def _match_key(roles: Roles, candidates: list[int], among: list[int]) -> bool:
    """Look for a column that names one of several others, by its text, letter or number."""
    if _only_wrong(roles):
        return False
    found: list[tuple[float, int, list[int]]] = []
    for key in candidates:
        for block in [roles.of("option")] if roles.of("option") else _blocks(roles, key, among):
            named, pointing = keys.fit(roles.rows[:60], key, block)
            if max(named, pointing) >= MOSTLY:
                found.append((max(named * 1.1, pointing), key, block))
    if not found:
        return False
    # Letters right after the options are the key, whatever digits stand further off.
    after = [roles.content[at] for _score, at, block in found if at == block[-1] + 1]
    if not among and any(each.letters and each.varies for each in after):
        found = [each for each in found if not roles.content[each[1]].numeric]
    best, key, block = max(found, key=lambda each: each[0])
    rivals = [at for score, at, _block in found if score == best <= 1 and at not in among]
    if len(set(rivals)) > 1:
        choices: list[dict[int, Role]] = [{at: "answer"} for at in dict.fromkeys(rivals)]
        roles.ask(_("I cannot tell which column has the answers."), *choices)
    if key < block[0] and _may_be_level(roles, key, len(block)):
        first: dict[int, Role] = {key: "level", block[0]: "answer"}
        first |= dict.fromkeys(block[1:], "option")
        roles.ask(_("I cannot tell which column has the answers."), {key: "answer"}, first)
    if best <= 1 and not roles.of("option") and not _stands_apart(roles, block, key):
        choice: dict[int, Role] = {key: "answer", **dict.fromkeys(block, "option")}
        roles.ask(_("I cannot tell which columns have the options."), choice)
    roles.give("answer", [key], inferred=key not in among)
    roles.give("option", block, inferred=True)
    return True


def _stands_apart(roles: Roles, block: list[int], key: int) -> bool:
    """Whether it is plain where unnamed options begin, which a key that counts them depends on."""
    content, first = roles.content, roles.content[block[0]]
    if first.filled < 0.9 * content[block[-1]].filled:
        return False
    if block[0] - 1 in roles.of("question") and block[-1] + 1 == key:
        return True
    others = [at for at in roles.free(None) if at not in (key, *block) and content[at].like_answers]
    alike = [at for at in others if content[at].resembles(first)]
    return block[0] - 1 not in alike and len(others if first.repeats else alike) < 2


def _may_be_level(roles: Roles, at: int, options: int) -> bool:
    """A bare digit before the options is as often a difficulty as a key, if it counts from 1."""
    if set(roles.content[at].values) == set(map(str, range(options))):
        return False
    digits = roles.content[at].share(lambda cell: len(cell) == 1 and cell.isdecimal())
    return digits == 1 and not roles.header[at] and at not in roles.given


def _blocks(roles: Roles, key: int, among: list[int]) -> list[list[int]]:
    """The runs of neighbouring columns that may be the options for a key."""
    content = roles.content
    free = [at for at in sorted({*roles.free(None), *among}) if at != key]
    if not free:
        return []
    free = [at for at in free if not _is_setting(roles, at)]
    runs = [[at for _n, at in run] for _gap, run in groupby(enumerate(free), lambda p: p[1] - p[0])]
    for run in runs:
        while len(run) > 2 and content[run[-1]].length > _LONG + content[run[0]].length:
            run.pop()
    lists = [at for at in free if content[at].share(keys.is_list) >= 0.5]
    pointing = content[key].share(keys.pointers) >= MOSTLY
    if series := _series(roles, free):
        runs = series
    elif content[key].numeric and any(roles.header) and key in among:
        # Small numbers under "answer" are answers, unless one name heads all the options.
        runs = [run for run in runs if not any(roles.header[at] for at in run[1:])]
    lists = [at for at in lists if not pointing or roles.header[at] or len(free) == 1]
    lists += [at for at in free if content[at].share(keys.is_lettered) >= MOSTLY]
    runs = [run for run in runs if len(run) > 1 and content[run[1]].filled >= 0.3]
    return runs + [[at] for at in lists]


def _series(roles: Roles, columns: list[int]) -> list[list[int]]:
    """The groups of columns with numbered headers, such as "c1", "c2" and "c3"."""
    placed = [at for at in columns if place_of(roles.header[at]) is not None]
    stems = groupby(placed, lambda at: roles.header[at][:-1])
    return [series for _stem, same in stems if len(series := list(same)) > 1]


def _is_setting(roles: Roles, at: int) -> bool:
    """Whether a column holds a few repeated values, as a time limit or a category does."""
    values = roles.content[at].values
    if roles.content[at].truths:
        return False
    small = roles.content[at].share(lambda value: len(value) == 1) == 1
    return small or (len(values) > 3 and len(set(values)) <= max(1, len(values) // 6))


def _take_named_answer(roles: Roles, named: list[int]) -> None:
    content, told = roles.content, bool(roles.of("answer"))
    if len(named) > 1 and not told:
        if content[named[0]].truths or set(content[named[0]].values) <= {"0", "1", "x"}:
            roles.ask(_("Each option has a row of its own. Give each question one row."))
        if content[named[0]].explains(content[named[1]]):
            roles.give("note", [named.pop(0)], inferred=True)
    roles.give("answer", named[:1])
    (question, *_more), (answer, *_more) = roles.of("question"), roles.of("answer")
    same = [at for at in named[1:] if roles.labels[at] == roles.labels[answer] == "correct"]
    roles.give("also", [at for at in same if roles.header[at][-1:].isdecimal()])
    if not told and not roles.written_out and (rivals := _rivals(roles, answer)):
        choices: list[dict[int, Role]] = [{at: "answer"} for at in (answer, *rivals)]
        roles.ask(_("I cannot tell which column has the answers."), *choices)
    if not told and _lacks_key(roles, answer):
        reason = _("The answers name none of the options.")
        roles.ask(reason, {answer: "answer"})
    if not told and not roles.written_out and "question" not in roles.told.roles.values():
        _check_swapped(roles, question, answer)


def _lacks_key(roles: Roles, answer: int) -> bool:
    """Whether the options should have the right one among them, and most often do not.

    A table may list three wrong ones beside its key, but a text lists them all.
    """
    options = roles.of("option")
    whole = roles.sheet.guessed or sum(roles.content[at].filled > 0.5 for at in options) > 3
    offered = [row for row in roles.rows if any(map(row.cell, options))]
    if not whole or _only_wrong(roles) or 2 * len(offered) <= len(roles.rows):
        return False
    named, _pointing = keys.fit(offered, answer, options)
    return named < 0.3


def _rivals(roles: Roles, answer: int) -> list[int]:
    """The unused columns that cast doubt on a named answer that no options bear out."""
    content = roles.content
    name = roles.header[answer].casefold()
    if twins := [at for at in roles.free("answer") if roles.header[at].casefold() == name]:
        return twins
    unused = [at for at in roles.free(None) if content[at].filled >= 0.5 and content[at].varies]
    worded = [at for at in unused if not content[at].repeats and not content[at].numbering]
    if len(worded) > 1 and content[answer].share(keys.is_place) >= 0.9:
        return worded  # They may be its options.
    lists = [s for s in _series(roles, unused) if len(s) > 2 and content[s[0]].length > 2]
    if lists and roles.labels[answer] != "correct" and not roles.of("option"):
        return lists[0]
    # The header may be too short, or name a block of options by its first column alone.
    after = [at for at in unused if at > answer]
    unnamed = [at for at in after if not any(map(str.isalpha, roles.header[at]))]
    if roles.labels[answer] == "correct" or _only_wrong(roles):
        return unnamed
    beside = [at for at in (answer + 1, answer + 2) if at in worded]
    alike = [at for at in beside if content[at].resembles(content[answer])]
    return unnamed + [at for at in after if content[at].letters] or (alike if alike[1:] else [])


def _check_swapped(roles: Roles, question: int, answer: int) -> None:
    content = roles.content
    if has_responses(roles):
        roles.inferred = True
    elif content[answer].asking > MOSTLY and content[question].asking < 0.1:
        roles.given |= {question: "answer", answer: "question"}
        roles.inferred = True
    elif _may_be_swapped(roles, question, answer):
        _ask_if_swapped(roles, question, answer)


def _ask_if_swapped(roles: Roles, question: int, answer: int) -> None:
    roles.ask(
        _("The answers are much longer than the questions. Are the columns swapped?"),
        {answer: "question", question: "answer"},
        {question: "question", answer: "answer"},
    )


def has_responses(roles: Roles) -> bool:
    """Whether the answers are worded as in Jeopardy: "What is…?", after a longer clue."""
    content = roles.content
    return not roles.written_out and any(
        content[answer].share(RESPONSE.fullmatch) > MOSTLY
        and content[question].length > content[answer].length
        for question, answer in zip(roles.of("question"), roles.of("answer"), strict=False)
    )


def _may_be_swapped(roles: Roles, question: int, answer: int) -> bool:
    """Jeopardy calls its clues answers. A term and its definition are as they should be."""
    asked, answered = roles.content[question], roles.content[answer]
    plain = roles.header[question].casefold() == "question" and not roles.of("option")
    return plain and asked.asking < 0.1 and answered.length > max(25, 2 * asked.length)


def _guess_answer(roles: Roles) -> None:
    """Where no column is named so, and none points at others."""
    content, question = roles.content, roles.of("question")[0]
    if content[question].share(lambda text: "{{c" in text) > 0.5:
        return
    free = sorted(roles.free(None), key=lambda at: at < question)
    full = [at for at in free if content[at].filled >= 0.5]
    if not full:
        roles.ask(_("I cannot tell which column has the answers."))
        return
    if len(full) > 1 and content[full[0]].in_runs and not content[full[0]].truths:
        roles.give("topic", [full.pop(0)], inferred=True)
    answer, *rest = full
    roles.guessed_answer = True
    roles.give("answer", [answer], inferred=True)
    long = [at for at in rest if content[at].length > _LONG > content[answer].length]
    for at in rest[:]:
        if content[at].repeats and not content[at].truths:
            rest.remove(at)
            roles.give("topic", [at] if not content[at].numeric else [], inferred=True)
        elif long == [at] and (at == rest[-1] or roles.header[at]):
            rest.remove(at)
            roles.give("note", [at], inferred=True)
    rest = [at for at in rest if at > question or answer < question]
    sparse = [at for at in free if at > answer and at not in full]
    choices: list[dict[int, Role]] = [{at: "answer"} for at in full + sparse]
    unnamed = not content[question].asking and not roles.labels[question]
    if unnamed and content[answer].length > max(2 * _LONG, 4 * content[question].length):
        _ask_if_swapped(roles, question, answer)
    if roles.sheet.lists_answers:
        roles.give("also", sorted(rest + sparse), inferred=True)
    elif len(rest) > 1 and not any(roles.header[at] for at in rest):
        roles.give("option", rest, inferred=True)
        _ask_which_option(roles)
    elif (
        answer < question  # There stand numbers, points and topics, in a file with no answers.
        or _named_otherwise(roles, question, answer)
        or any(content[at].letters for at in rest + sparse)
        or (rest and (any(roles.header) or content[answer].repeats or content[answer].numeric))
    ):
        roles.ask(_("I cannot tell which column has the answers."), *choices)


def _named_otherwise(roles: Roles, question: int, answer: int) -> bool:
    """Whether a header that we can read calls the likeliest answers something else.

    Only a lone column of words beside the questions is an answer under any name.
    """
    if not roles.labels[question] or not roles.header[answer]:
        return False
    alone = sum(bool(column.values) for column in roles.content[question:]) == 2
    return not alone or not roles.content[answer].worded


def key_style(roles: Roles) -> KeyStyle:
    answer, options = roles.of("answer"), roles.of("option")
    if roles.told.keys or not answer or not options or _only_wrong(roles):
        return roles.told.keys or "text"
    styles = keys.styles(roles.regular, answer[0], options)
    if len(styles) > 1 and "from-1" in styles and _counts_from_1(roles, answer[0]):
        return "from-1"
    if len(styles) > 1:
        witnesses = roles.of("note") + roles.free("answer", "correct", "note", None)
        styles = keys.borne_out(styles, roles.rows, answer[0], options, witnesses)
    if len(styles) > 1:
        reason = _("The answers are numbers, and I cannot tell how they count the options.")
        choices = tuple(Corrections(keys=style) for style in styles)
        roles.ambiguity = roles.ambiguity or Ambiguity(reason, choices)
    return styles[0]


def _counts_from_1(roles: Roles, key: int) -> bool:
    """As the templates of Kahoot, Blooket and Quizizz do, which are known by their headers."""
    names = [name.casefold() for name in roles.header]
    quizizz = {"question text", "question type", "option 1"} <= set(names)
    return quizizz or names[key].startswith("correct answer(s)")
