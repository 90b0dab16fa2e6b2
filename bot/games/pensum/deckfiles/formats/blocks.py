"""Text without columns: labelled blocks, numbered lists, and "question? answer" lines."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from bot.games.pensum.deckfiles.content import MOSTLY, asks
from bot.games.pensum.deckfiles.formats.lines import bare, cleaned, split_label
from bot.games.pensum.deckfiles.headers import Label, label_of
from bot.games.pensum.deckfiles.keys import names_text
from bot.games.pensum.deckfiles.limits import MAX_COLUMNS, MAX_ROWS, within
from bot.games.pensum.deckfiles.sheet import RIGHT_MARK, Place, Sheet, from_records

_HEADING = re.compile(r"#{1,6}\s+(.*)")
_NUMBERED = re.compile(
    r"(?:#Q(?!\w)|(?:Q|Question |\()?(\d{1,5}) ?(?:[.)\]]|(?::|-\s)(?! ?\d+ ?=))(?!\d))\s*(.*)"
)
_NUMBER_ALONE = re.compile(r"(?:Q|Question )\d{1,5}")
_LETTERED = re.compile(r"(?:[-*] )?([*+]?)\(?([A-Ha-h])[.):\]]\s*(\S.*)")
_FILE_FIRST = re.compile(r"\w\.[a-z]{2}[a-z\d]{1,2}[,;\t]").match
"""A row such as "a.png,Emu", which is no option A."""
_BULLET = re.compile(r"([-*•+])\s+(?:\[([ xX])\]\s*)?(\S.*)")
_INLINE_OPTION = re.compile(r"\s+(?=\(?[B-Eb-e][.)]\s)")
_ANSWER_AFTER = re.compile(
    r"(.*\?[\"”’)]?)(?:\s+|(?=\w[^=]*$)|[-–—=:>→]+(?=\w)(?!\d{1,3}\b))"
    r"(?:[-–—=:>→|]+\s+)?([^?]+)"
)
_ONE_LINER = re.compile(r"[^\t?]*\? +\w")
_ANSWER_APART = re.compile(r"(.+?)\s+(?:[-–—=→|]|[-=]>)\s+(.+)")
_ANSWER_LABEL = re.compile(r"(?<=[?.\s])[(\[]?(\w+):(?: +|(?=\w$))")
_ANSWER_AFTER_COLON = re.compile(r"(\S+ \S+ [^:]+): +(.+)")
_TITLE = re.compile(r"quiz|trivia|questions", re.IGNORECASE)
_FENCE = re.compile(r"```\w*")
_RULE = re.compile(r"[-=_*#~]{3,}")
_AS_LETTERS = str.maketrans("12345678", "ABCDEFGH")

_Splitter = Callable[[str], tuple[str, str]]
"""Parts a line into its question and its answer, if any."""


@dataclass
class _Block:
    line: int
    question: list[str]
    number: int | None
    fields: dict[str, str]
    split: _Splitter
    options: list[str] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)
    """Lines that say nothing of what they are."""
    labelled: bool = False
    """Its question runs on until a label or an option comes."""
    options_are: Label = "option"
    options_numbered: bool = False
    indent: int = 0
    heading: bool = False

    @property
    def answered(self) -> bool:
        return "answer" in self.fields or bool(self.options or self.rest)

    @property
    def parts(self) -> tuple[str, str]:
        """The question, and the answer if that stands beside it."""
        return self.split("\n".join(filter(None, self.question)))


def recognises(lines: list[str]) -> bool:
    """Whether answers or options have lines of their own, whatever commas the text has."""
    top = list(islice(filter(None, (bare(line) for line in lines)), 100))
    own = sum(
        line.startswith("^")
        or bool(_LETTERED.fullmatch(line) and not asks(line) and not _FILE_FIRST(line))
        or split_label(line)[0] in ("answer", "correct")
        for line in top
    )
    return 8 * own >= len(top)


def are_one_liners(lines: list[str]) -> bool:
    """Whether each line but the headings is a question, a space and its answer."""
    return all(_ONE_LINER.match(line) for line in lines if line.strip() and line[0] != "#")


def sheet(lines: list[str]) -> Sheet:
    blocks = _blocks(lines, _split)
    beside = sum(not block.answered and bool(block.parts[1]) for block in blocks)
    # Where most answers have lines of their own, what follows a question mark is no answer.
    if 0 < beside < sum(block.answered for block in blocks):
        blocks = _blocks(lines, _at_label)
    # Among questions that are numbered or have options, other lines are a preface or a remark.
    formal = 2 * sum(bool(block.number or block.options) for block in blocks) > len(blocks)
    records = [
        (
            Place(0, block.line),
            {"question": block.question[0]} if formal and _is_remark(block) else _fields(block),
        )
        for block in blocks
    ]
    rows, header = from_records([] if _is_prose(blocks) else records)
    asking = {line.strip() for line in lines if line.rstrip().endswith("?")}
    return Sheet(rows, header, guessed=True, asking_lines=len(asking))


def _blocks(lines: list[str], split: _Splitter) -> list[_Block]:
    parser = _Parser(split)
    for number, line, indent in cleaned(lines):
        parser.read(number, line, indent)
    blocks = _with_answer_list(parser.blocks)
    if blocks and not _is_marked(blocks[0]) and _TITLE.search(blocks[0].question[0]):
        blocks[0].rest = []  # That is its subtitle.
    if blocks and len(blocks[0].question) > 1 and _is_key(blocks[0].question[0], blocks[0]):
        _move_keys_down(blocks)
    return blocks


def _move_keys_down(blocks: list[_Block]) -> None:
    """Where a key stands above the first question, each belongs to the question below it."""
    key = blocks[0].question.pop(0)
    for block in blocks:
        block.fields["answer"], key = key, block.fields.get("answer", "")


def _is_prose(blocks: list[_Block]) -> bool:
    """Little in it is marked as a question, and its paragraphs are of all lengths."""
    regular = len(blocks) > 2 and len({len(block.rest) for block in blocks}) == 1
    return 2 * sum(map(_is_marked, blocks)) < len(blocks) and not regular


def _is_marked(block: _Block) -> bool:
    """Whether anything says that it is a question."""
    return _is_labelled(block) or any(asks(line) or "?" in line for line in block.question)


def _is_labelled(block: _Block) -> bool:
    """Whether it has a number, a label or options."""
    return bool(block.options or block.labelled or block.number or "answer" in block.fields)


def _is_remark(block: _Block) -> bool:
    """Whether it asks nothing, or only as "Want more? Just ask!" does."""
    chatty = not block.rest and block.question[-1].endswith(("!", "."))
    return not _is_labelled(block) and (chatty or not _is_marked(block))


class _Parser:
    def __init__(self, split: _Splitter) -> None:
        self.blocks: list[_Block] = []
        self._split = split
        self._block: _Block | None = None
        self._coming: dict[str, str] = {}
        """Labelled lines that stand before their question."""
        self._after_gap = True
        self._style = ""
        """How the last question's number was written."""
        self._awaits = ""
        """The field whose label had nothing after it."""
        self._indent = 0
        self._fenced = False
        self._quoting: _Block | None = None
        """The question that the fenced lines are part of."""

    def read(self, number: int, line: str, indent: int) -> None:
        self._indent = indent
        if _FENCE.fullmatch(line):
            self._fenced, block = not self._fenced, self._block
            waits = block and not block.answered and not _complete(block, True)
            self._quoting = block if self._fenced and waits else None
            self._after_gap = not waits
            return
        if self._quoting:
            self._quoting.question.append(line)
            return
        if not line or _RULE.fullmatch(line):
            self._after_gap = True
            return
        if line[0].isdecimal() and " " in line and asks(line):
            self._awaits = ""  # The field was left empty, and this is the next question.
        if self._awaits and self._block:
            label, value = split_label(line)
            value = value if label in ("answer", "correct") else line
            self._block.fields[self._awaits], self._awaits = value.removesuffix(" ✓"), ""
        elif not (self._option(line) or self._labelled(number, line)):
            self._unlabelled(number, line)
        self._after_gap = False

    def _start(self, number: int, text: str, counted: str | None, *, labelled: bool) -> None:
        own = int(counted) if counted else None
        self._block = _Block(
            number, [text], own, self._coming, self._split, labelled=labelled, indent=self._indent
        )
        self.blocks.append(self._block)
        within(MAX_ROWS, len(self.blocks))
        self._coming = {}

    def _option(self, line: str) -> bool:
        block = self._block
        if not block:
            return False
        next_letter = chr(ord("a") + len(block.options))
        lettered, bullet = _LETTERED.fullmatch(line), _BULLET.fullmatch(line)
        numbered = re.fullmatch(rf"\(?{len(block.options) + 1}[.):](?!\d)\s*(.*[^?])", line)
        if lettered and lettered[2].lower() == next_letter:
            listed, key = _at_label(lettered[3])
            if len(key) == 1:
                block.fields["answer"] = key
            else:
                listed = lettered[3]
            first, *more = _INLINE_OPTION.split(listed)
            block.options += [RIGHT_MARK * bool(lettered[1]) + first]
            block.options += [each.partition(" ")[2] for each in more]
        elif "^" in block.fields and re.match(rf"{next_letter.upper()}(?:\s|$)", line):
            block.options.append(line[1:].strip())
        elif bullet and not split_label(line)[0] and not _is_next_question(line, block):
            text = _LETTERED.fullmatch(bullet[3]) if bullet[2] else None
            own = text[3] if text and text[2].lower() == next_letter else bullet[3]
            block.options.append(RIGHT_MARK * (bullet[2] in ("x", "X")) + own)
        elif numbered and "?" not in line and self._numbers_options(block, line):
            block.options.append(numbered[1])
            block.options_numbered = True
        else:
            return False
        within(MAX_COLUMNS, len(block.options))
        return True

    def _numbers_options(self, block: _Block, line: str) -> bool:
        """Whether a line that starts with the next option's number is not the next question."""
        if self._indent > block.indent + 1:  # One space may only align a 9 with a 10.
            return True
        if self._after_gap and not block.options:
            return False
        return block.number is None or _style(line) != self._style

    def _labelled(self, number: int, line: str) -> bool:
        heading = _HEADING.fullmatch(line)
        label, value = split_label(heading[1] if heading else line)
        block = self._block
        if line.startswith("^") and block:
            block.fields |= {"answer": line[1:].strip(), "^": ""}
        elif label in ("question", "clue"):
            self._start(number, value, None, labelled=True)
        elif label in ("topic", "subject", "round"):
            trails = block and not self._after_gap and "topic" not in block.fields
            (block.fields if block and trails and block.labelled else self._coming)["topic"] = value
        elif label == "level" and (self._after_gap or self._coming or not block):
            self._coming["level"] = value
        elif label in ("option", "wrong") and block:
            block.options += [value] if value else []
            block.options_are = label
        elif label and block:
            name = "answer" if label == "correct" else label
            if name == "answer" and "answer" in block.fields:
                name = "also"
            self._awaits = "" if value or label == "other" else name
            block.fields[name] = "|".join(filter(None, (block.fields.get(name), value)))
        else:
            return bool(label)
        return True

    def _unlabelled(self, number: int, line: str) -> None:
        block, heading = self._block, _HEADING.fullmatch(line)
        line = heading[1] if heading else line
        line += "." * bool(_NUMBER_ALONE.fullmatch(line))
        numbered, bullet = _NUMBERED.fullmatch(line), _BULLET.fullmatch(line)
        if not block and line.isdecimal():
            return  # The next question's number, or how many there are.
        if numbered:
            self._start(
                number, numbered[2], numbered[1], labelled=not (numbered[1] and numbered[2])
            )
            self._style, self.blocks[-1].heading = _style(line), bool(heading)
        elif block and "answer" not in block.fields and _is_key(line, block):
            block.fields["answer"] = line
            block.options, block.rest = (
                block.options or block.rest,
                block.rest * bool(block.options),
            )
            self._block = None
        elif label_of(line) in ("answer", "correct") and self._after_gap:
            self._block = None  # The heading of a list of answers.
        elif heading and not asks(line):
            self._coming["topic"], self._block = line, None
        elif block and not block.answered and (block.labelled or not block.question[0]):
            block.question.append(line)
        elif "?" in line or asks(line) or _ANSWER_APART.fullmatch(line):
            if block and not block.answered and not self._after_gap and _runs_on(block, line):
                block.question.append(line)
            else:
                self._start(number, bullet[3] if bullet else line, None, labelled=False)
        elif block and (not self._after_gap or not (block.answered or _complete(block, True))):
            if _complete(block, True) and not block.answered:
                self._between_questions(number, line)
            elif "answer" in block.fields or block.options:
                block.fields.setdefault("line after", line)
            elif len(block.rest) < MAX_COLUMNS // 2:
                block.rest.append(line)
        else:
            self._start(number, line, None, labelled=False)

    def _between_questions(self, number: int, line: str) -> None:
        """A line right below a question and its answer. Unless it reads as a title, it is kept
        as a question, so that it is asked or reported."""
        asked = _ANSWER_AFTER_COLON.fullmatch(line)
        if line.endswith(":") or not (asked or line[0].islower() or line.count(" ") > 4):
            self._coming["topic"] = line.removesuffix(":")
        else:
            self._start(number, asked[1] if asked else line, None, labelled=False)
            self.blocks[-1].fields["answer"] = asked[2] if asked else ""


def _is_next_question(bullet: str, block: _Block) -> bool:
    """Below a numbered question, a bullet is an option even if it has a question mark."""
    waits = block.number and block.question[0].endswith("?") and "answer" not in block.fields
    return (bullet.endswith("?") or "? " in bullet) and not waits


def _style(line: str) -> str:
    return re.sub(r"\d+", "", line.partition(" ")[0])[:2]


def _is_key(line: str, block: _Block) -> bool:
    """A letter, a digit or an option's text on its own, below the options."""
    if len(line) != 1:
        return len(block.options) > 1 and names_text(line, block.options)
    if len(block.options) > 1:
        return line.isalnum()
    letters = any(len(each) == 1 and each.isalpha() for each in block.rest)
    return line.isalpha() and len(block.rest) > 2 and not letters


def _runs_on(block: _Block, line: str) -> bool:
    """Whether a line goes on with a question, and is not the next one with its answer."""
    apart = block.question[-1][-1:].isalnum() and line[0].isupper() and block.split(line)[1]
    return not _complete(block) and not apart


def _complete(block: _Block, with_answer: bool = False) -> bool:
    """Whether its first lines hold a whole question, or that and its answer."""
    text = block.question[-1]
    return bool(block.split(text)[1]) or (not with_answer and text.endswith("?"))


def _at_label(line: str) -> tuple[str, str]:
    """A line that may end as in "Answer: Paris"."""
    for label in _ANSWER_LABEL.finditer(line):
        if label[1] == "A" or label_of(label[1]) in ("answer", "correct"):
            answer = line[label.end() :]
            return line[: label.start()].rstrip(" \t-–—←→"), answer.rstrip(
                ")]" * (label[0][0] in "([")
            )
    return line, ""


def _split(line: str) -> tuple[str, str]:
    """A line that may have the answer after the question."""
    if (labelled := _at_label(line))[1]:
        return labelled
    found = _ANSWER_AFTER.fullmatch(line) if "?" in line else _ANSWER_APART.fullmatch(line)
    if not found or found[2].startswith("https://"):
        return line, ""
    answer = found[2]
    if answer[0] + answer[-1] in ("()", "[]", "**", "__"):
        answer = answer[1:-1]
    return found[1], answer.removesuffix(".") if answer.count(".") == 1 else answer


def _with_answer_list(blocks: list[_Block]) -> list[_Block]:
    """A quiz sheet may give its answers in lists of their own, under the same numbers."""
    kept: list[_Block] = []
    waiting: list[list[_Block]] = []
    answers: list[list[_Block]] = []
    for run in _runs(blocks):
        if len(answers) < len(waiting) and _are_answers(run):
            answers.append(run)
            continue
        if answers and run[0].number is not None:
            _pair(waiting, answers)
            waiting, answers = [], []
        if len(run) > 1 and all(_is_open(block) and not block.options for block in run[:-1]):
            run[-1].rest = []  # Where no other has an answer below it, that is the next heading.
        if run[0].number is not None and 2 * sum(map(_is_open, run)) > len(run):
            if not waiting or run[0].number <= (waiting[-1][-1].number or 0):
                waiting.append([])
            waiting[-1] += run
        kept += run
    _pair(waiting, answers)
    return kept


def _runs(blocks: list[_Block]) -> list[list[_Block]]:
    """Blocks whose numbers rise, or one without a number. A title becomes the next one's topic."""
    runs: list[list[_Block]] = []
    heading = ""
    for block, following in zip_longest(blocks, blocks[1:]):
        text = " ".join(block.question)
        above = block.number is None or (block.heading and following and following.number is None)
        if above and not block.answered and not asks(text) and not block.parts[1]:
            heading = block.fields.get("topic", "") or text.removesuffix(":")
            continue
        if heading:
            block.fields.setdefault("topic", heading)
        last = runs[-1][-1].number if runs else None
        if last is None or block.number is None or block.number <= last:
            runs.append([])
        runs[-1].append(block)
        heading = ""
    return runs


def _are_answers(run: list[_Block]) -> bool:
    keyless = [block for block in run if not block.options and "answer" not in block.fields]
    texts = [" ".join(block.question) for block in keyless]
    plain = sum(not asks(text) and "?" not in text for text in texts)
    return run[0].number is not None and plain >= MOSTLY * len(run)


def _is_open(block: _Block) -> bool:
    return "answer" not in block.fields and not block.rest and not block.parts[1]


def _pair(questions: list[list[_Block]], answers: list[list[_Block]]) -> None:
    """From the end, since a list that nothing answers, such as the contents, comes first."""
    for asked, answered in zip(reversed(questions), reversed(answers), strict=False):
        texts = {block.number: " ".join(block.question + block.rest) for block in answered}
        for block in filter(_is_open, asked):
            if block.number in texts:
                block.fields["answer"] = texts[block.number]


def _fields(block: _Block) -> dict[str, str]:
    fields = {name: text for name, text in block.fields.items() if name not in ("^", "other")}
    question, options, rest = "\n".join(filter(None, block.question)), block.options, block.rest
    if not options and len(rest) > 1 and re.fullmatch("[A-Ha-h]", fields.get("answer", "")):
        options, rest = rest, []
    if "answer" in fields or options:
        question, rest = "\n".join([question, *rest]), []
    if "answer" not in fields and len(options) + len(rest) == 1:
        fields["answer"], options, rest = (options + rest)[0], [], []
    elif "answer" not in fields and not block.answered:
        # Even where that is not the layout, a line may end in its answer, though not in a sentence.
        plain = "?" in question and not question.endswith(".")
        question, fields["answer"] = _split(question) if plain else block.parts
    key = fields.get("answer", "")
    if block.options_numbered and re.fullmatch("[1-8](?:, ?[1-8])*", key) and key not in options:
        fields["answer"] = key.translate(_AS_LETTERS)  # The options say that they count from 1.
    if short := re.fullmatch(r"(.*)#(.+)#(.*)", fields.get("answer", "")):
        fields |= {"answer": "".join(short.groups()), "also": short[2]}  # As MoxQuizz marks it.
    return (
        {"question": question}
        | fields
        | {f"{block.options_are} {n}": option for n, option in enumerate(options, 1)}
        | {str(n): text for n, text in enumerate(rest)}
    )
