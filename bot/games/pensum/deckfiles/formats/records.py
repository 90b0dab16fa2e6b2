"""The records in a JSON or YAML tree, however they are nested, as rows."""

import re
from base64 import b64decode
from collections.abc import Iterator
from itertools import filterfalse, islice
from typing import TypeGuard
from urllib.parse import unquote_plus

from bot.chat.command import UserError
from bot.chat.i18n import LANGUAGES, _
from bot.games.pensum.deckfiles.content import asks, sample
from bot.games.pensum.deckfiles.formats.trees import Node, Pairs, children
from bot.games.pensum.deckfiles.headers import in_order, label_of, place_of
from bot.games.pensum.deckfiles.limits import MAX_ALIASES, MAX_COLUMNS, MAX_ROWS, within
from bot.games.pensum.deckfiles.sheet import RIGHT_MARK, Place, Sheet, from_records

Fields = dict[str, str]
_Found = Iterator[tuple[int, Fields]]
"""Each record with its line, or 0."""

_RED_SETTINGS = {"AUTHOR", "DESCRIPTION", "CONFIG", "$schema"}
_CONTAINERS = re.compile(r"(?i)results?|data|items?|quiz+(?:es)?|rounds|categories|cards|\w?\d+")
_TYPES_IN_BASE64 = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_ID = re.compile(r"(?:^|_|answer|option|choice)(?:id|key|letter)$", re.IGNORECASE)
_TEXT = re.compile(r"(?:te?xt|content|html|^(?:name|title|en|url|src))$")
_LETTER = re.compile("[A-Ha-h]").fullmatch
_SETTING = re.compile("[a-z]+[_A-Z][a-z]").match
_GROUP = "round"
"""The column for the name of what a record is nested under."""


def sheet(tree: Node) -> Sheet:
    found = list(islice(_records(tree, ""), MAX_ROWS + 1))
    within(MAX_ROWS, len(found))
    if not found:
        raise UserError(_("I found no list of questions with their answers in this file."))
    records = [(Place(0, line or n), _decoded(fields)) for n, (line, fields) in enumerate(found, 1)]
    if _lists_are_right([fields for _place, fields in records]):
        records = [(place, _with_list_as_right(fields)) for place, fields in records]
    rows, header = from_records(records)
    return Sheet(rows, header if any(header) else None, topics_hold=False)


def _lists_are_right(records: list[Fields]) -> bool:
    """Whether lists of answers with no key are all right. Options come in threes or more,
    equally many each time, and never singly."""
    lengths = [len(names) for fields in sample(records) if (names := _keyless_list(fields))]
    long = [length for length in lengths if length > 2]
    alike = len(long) > 2 and len(set(long)) == 1
    single = any("answer" in map(label_of, fields) for fields in sample(records))
    return bool(lengths) and (not long or (single and not alike))


def _keyless_list(fields: Fields) -> list[str]:
    """The columns that `_spread` made of a list of answers, if nothing tells the right one."""
    names = [name for name in fields if name[-1:].isdecimal() and _list_name(name)]
    keyed = {"answer", "correct"}.intersection(map(label_of, fields))
    if keyed or any(fields[name].startswith(RIGHT_MARK) for name in names):
        return []
    return names


def _list_name(column: str) -> str:
    """Such as `answers` for `answers 2`."""
    name = column.rpartition(" ")[0]
    return name if label_of(name) == "answer" else ""


def _with_list_as_right(fields: Fields) -> Fields:
    if not (names := _keyless_list(fields)):
        return fields
    rest = {name: text for name, text in fields.items() if name not in names}
    return rest | _right_answers(_list_name(names[0]), [fields[name] for name in names])


def _right_answers(name: str, texts: list[str]) -> Fields:
    also = {f"also {n}": text.replace("|", "\\|") for n, text in enumerate(texts[1:], 1)}
    return {name: "".join(texts[:1])} | also


def _records(node: Node, group: str) -> _Found:
    if isinstance(node, list) and len(pairs := list(filter(_is_one_pair, node))) > len(node) / 2:
        lines = [line for each in pairs for line in each.lines]
        yield from _nested(Pairs([each.items[0] for each in pairs], lines), group)
        for child in filterfalse(_is_one_pair, node):
            yield from _records([child], group)
    elif isinstance(node, list):
        for child in node:
            if isinstance(child, list) and _is_row(child):
                within(MAX_COLUMNS, len(child))
                cells = [text for cell in child for text in _texts(cell) or [""]]
                yield 0, {str(at): text for at, text in enumerate(cells)}
            else:
                yield from _records(child, group) if not _is_flat(child) else _record(child, group)
    elif isinstance(node, Pairs):
        yield from _record(node, group) if _is_record(node) else _nested(node, group)


def _is_one_pair(node: Node) -> TypeGuard[Pairs]:
    """An item of a list that reads `- question: answer`."""
    if not isinstance(node, Pairs) or len(node.items) != 1:
        return False
    return isinstance(node.items[0][1], str) and not label_of(node.items[0][0])


def _is_row(items: list[Node]) -> bool:
    """A list of cells, some of which may be lists of options."""
    return not any(map(_holds_records, items)) and not all(isinstance(n, list) for n in items)


def _holds_records(node: Node) -> bool:
    return isinstance(node, Pairs) or any(map(_holds_records, children(node)))


def _is_record(node: Pairs) -> bool:
    """It has one question of its own: under a name that says so, or under any short name."""
    labels = [label_of(key) for key, _value in node.items[:MAX_COLUMNS]]
    if labels.count("question") > len(LANGUAGES):
        return False  # Its keys are "Question 1", "Question 2" and so on.
    for key, value in node.items[:MAX_COLUMNS]:
        named = label_of(key) in ("question", "clue")
        wrapped = named and isinstance(value, Pairs) and _text_of(value) and not _is_record(value)
        if wrapped or (named and isinstance(value, str)):
            return not any(
                label_of(name) == "question" and isinstance(each, list) and _holds_records(each)
                for name, each in node.items
            )
    answered = {"answer", "correct", "option"}.intersection(labels)
    worded = any(isinstance(v, str) and " " in v for v in children(node))
    return bool(answered) and worded and "question" not in labels and len(labels) < 30


def _is_answer(node: Pairs) -> bool:
    """A record that has all but its question, which is then its key."""
    labels = {label_of(key) for key, _value in node.items[:MAX_COLUMNS]}
    keyed = any(isinstance(v, str) and label_of(k) in ("answer", "correct") for k, v in node.items)
    return keyed and not labels & {"question", "clue", "topic", None}


def _is_flat(node: Node) -> bool:
    """A record whose names are all unknown."""
    return (
        isinstance(node, Pairs)
        and 1 < len(node.items) < 30
        and not any(map(_holds_questions, children(node)))
        and not any(asks(key) or label_of(key) == "question" for key, _value in node.items)
    )


def _nested(node: Pairs, group: str) -> _Found:
    """A round with its questions, lists side by side, or questions as keys, as in Red's lists."""
    lines = node.lines or [0] * len(node.items)
    items = [
        (n, k, v) for n, (k, v) in zip(lines, node.items, strict=True) if k not in _RED_SETTINGS
    ]
    title = ""
    for _line, key, value in items:
        titles = key.casefold() == "name" or label_of(key) in ("topic", "subject", "round")
        if titles and isinstance(value, str) and value and not (group and value.isdecimal()):
            group = title = value
    lists = {k: v for _n, k, v in items if isinstance(v, list) and label_of(k)}
    questions = [values for key, values in lists.items() if label_of(key) == "question"]
    if len(questions) == 1 < len(lists) and questions[0] and isinstance(questions[0][0], str):
        for values in zip(*lists.values(), strict=False):
            yield from _record(Pairs(list(zip(lists, values, strict=True))), group)
        return
    if any(label_of(key) == "question" and _holds_questions(value) for _n, key, value in items):
        items = [
            item for item in items if label_of(item[1]) == "question" or not _is_glossary(item[2])
        ]
    leaves = [item for item in items if not _holds_questions(item[2])]
    if len(leaves) < len(items):
        titled = title and len(leaves) == len(items) - 1  # Its one list may be called anything.
        for line, key, value in items:
            if isinstance(value, Pairs) and (asks(key) or _is_answer(value)):
                yield from _record(Pairs([("question", key), *value.items], [line]), group)
            elif _holds_questions(value):
                own = isinstance(value, Pairs) and _is_record(value)
                plain = own or titled or label_of(key) or _CONTAINERS.fullmatch(key)
                yield from _records(value, group if plain else key)
    elif any(" " in key for _line, key, _value in leaves) or _is_word_list(leaves):
        for line, key, value in leaves:
            answers = _right_answers("answer", _texts(value)[: MAX_ALIASES + 2])
            yield line, _grouped({"question": key} | answers, group)


def _is_word_list(leaves: list[tuple[int, str, Node]]) -> bool:
    """Whether the keys are words to ask, and not settings such as `time_limit` or `maxRounds`."""
    settings = sum(bool(_SETTING(key)) for _line, key, _value in leaves)
    return len(leaves) > max(4, 2 * settings)


def _is_glossary(node: Node) -> bool:
    """A mapping of single words to plain values, such as settings or the names of categories."""
    return (
        isinstance(node, Pairs)
        and not _is_record(node)
        and not any(" " in key or _holds_records(value) for key, value in node.items)
    )


def _holds_questions(node: Node) -> bool:
    """A mapping of one pair among answers is an answer with a colon, such as `Alien: Covenant`."""
    if isinstance(node, Pairs):
        return len(node.items) > 1 or any(
            asks(key) or isinstance(value, (list, Pairs)) for key, value in node.items
        )
    return any(isinstance(each, list) or _holds_questions(each) for each in children(node))


def _record(node: Node, group: str) -> _Found:
    if isinstance(node, Pairs):
        within(MAX_COLUMNS, len(node.items))
        keyed = any(label_of(key) == "correct" for key, _value in node.items)
        fields: Fields = {}
        by_id = _options_by_id(node)
        for name, value in node.items:
            key = name.strip()
            if label_of(key) in ("answer", "correct") and (named := _named(value, by_id)):
                fields[key] = named
            elif isinstance(value, (list, Pairs)):
                fields |= _spread(key, value, keyed)
            else:
                fields[key] = "".join(_texts(value))
        yield next(iter(node.lines), 0), _grouped(fields, group)


def _options_by_id(record: Pairs) -> dict[str, str]:
    """The letter of each option that has an id of its own, by that id."""
    return {
        value: letter
        for name, options in record.items
        if label_of(name) in ("option", "answer") and isinstance(options, list)
        for letter, option in zip("ABCDEFGH", options, strict=False)
        if isinstance(option, Pairs)
        for key, value in option.items
        if _ID.search(key) and isinstance(value, str)
    }


def _named(key: Node, by_id: dict[str, str]) -> str:
    """The letters of the options, if the key is all ids."""
    ids = key if isinstance(key, list) else [key]
    letters = [by_id.get(each, "") if isinstance(each, str) else "" for each in ids]
    return ",".join(letters) if all(letters) else ""


def _grouped(fields: Fields, group: str) -> Fields:
    return {_GROUP: group} | fields if group else fields


def _spread(key: str, value: list[Node] | Pairs, keyed: bool) -> Fields:
    """A list or a mapping within a record, as columns. `keyed` says that the record has a key."""
    if isinstance(value, Pairs) and len(value.items) <= MAX_COLUMNS:
        value = Pairs(in_order(value.items))  # A key "b" means that option, wherever it stands.
    label, values = label_of(key), children(value)[:MAX_COLUMNS]
    listed = not label and isinstance(value, list) and len(values) > 1
    if label not in ("answer", "option", "wrong", "also", "correct") and not listed:
        return {key: _text_of(value) if isinstance(value, Pairs) else ", ".join(_texts(value))}
    flags = isinstance(value, Pairs) and all(str(v).lower() in ("true", "false") for v in values)
    if flags and label == "correct" and _keyed_by_place(value):
        right = (a for a, flag in zip("ABCDEFGH", values, strict=False) if str(flag)[0] in "Tt")
        return {key: ",".join(right)}
    if isinstance(value, Pairs) and any(
        label_of(k) in ("correct", "wrong") for k, _v in value.items
    ):
        return next(_record(value, ""))[1]
    if isinstance(value, Pairs) and (notes := _notes(value)) and label != "option":
        return {key: _text_of(Pairs([p for p in value.items if p[0] not in notes]))} | notes
    if isinstance(value, Pairs) and flags:
        values = [Pairs([("text", text), ("correct", flag)]) for text, flag in value.items]
    if label == "answer" and len(values) == 1 and (accepted := _accepted(values[0])):
        return _right_answers(key, accepted)
    texts = [_option(each) for each in values]
    if label == "correct" and all(len(text) == 1 for text in texts):
        return {key: ",".join(texts)}
    marked = any(text.startswith(RIGHT_MARK) for text in texts)
    offers = keyed or marked or isinstance(value, Pairs)
    if label == "correct" or (label == "answer" and not offers and len(texts) < 2):
        return _right_answers(key, texts)
    return {f"{key} {n}": text for n, text in enumerate(texts, 1)}


def _accepted(answer: Node) -> list[str]:
    """The spellings that an answer such as `{text: [Rome, Roma]}` lists."""
    items = answer.items if isinstance(answer, Pairs) else []
    return next((_texts(v) for name, v in items if _TEXT.search(name) and isinstance(v, list)), [])


def _notes(node: Pairs) -> Fields:
    """The notes in an answer such as `{text: Paris, explanation: It is on the Seine.}`."""
    return {name: "".join(_texts(value)) for name, value in node.items if label_of(name) == "note"}


def _keyed_by_place(node: Node) -> bool:
    """As in `{answer_a_correct: false, answer_b_correct: true}`."""
    names = [name for name, _value in node.items] if isinstance(node, Pairs) else []
    return all(place_of(name) == place for place, name in enumerate(names, 1))


def _option(node: Node) -> str:
    """Text, or a mapping with the text and perhaps a flag that says that it is right."""
    if not isinstance(node, Pairs):
        return "".join(_texts(node)[:1])
    flags = [str(value).lower() for key, value in node.items if label_of(key) == "correct"]
    if len(node.items) == len(flags) == 1:  # As in `- correct: Paris`.
        return RIGHT_MARK + "".join(_texts(node.items[0][1]))
    return RIGHT_MARK * bool({"true", "1", "yes"}.intersection(flags)) + _text_of(node)


def _text_of(node: Pairs) -> str:
    """Of a mapping such as `{id: 2, text: Paris}`."""
    texts = {key.casefold(): value for key, value in node.items if isinstance(value, str)}
    for key, value in texts.items():
        if _TEXT.search(key):
            return value
    if "value" in texts and _LETTER(texts.get("option", "")):
        return texts["value"]
    known = [v for k, v in texts.items() if label_of(k) in ("answer", "option") and len(k) > 1]
    likeliest = max(texts.items(), key=_likeness_to_text, default=("", ""))[1]
    return next(iter(known), texts.get("value", texts.get("label", likeliest)))


def _likeness_to_text(item: tuple[str, str]) -> tuple[bool, bool, int]:
    """Ids, explanations and flags come last, however long they are."""
    key, value = item
    aside = _ID.search(key) or label_of(key) in ("correct", "note", "other", "media")
    return not aside, value.lower() not in ("true", "false"), len(value)


def _texts(node: Node) -> list[str]:
    if isinstance(node, Pairs):
        return [f"{key}: {' '.join(_texts(value))}" for key, value in node.items[:1]]
    if isinstance(node, list):
        return [text for child in node for text in _texts(child)]
    return [] if node is None else [str(node)]


def _decoded(fields: Fields) -> Fields:
    """On request, Open Trivia DB sends URL encoding or Base64."""
    if fields.get("type") in _TYPES_IN_BASE64:
        return {name: _from_base64(text) for name, text in fields.items()}
    question = fields.get("question", " ")
    if " " not in question and "/" not in question and re.search("%[23][0-9A-F]", question):
        return {name: unquote_plus(text) for name, text in fields.items()}
    return fields


def _from_base64(text: str) -> str:
    try:
        return b64decode(text).decode()
    except ValueError:
        return ""
