"""Taking in 50,000 questions in each format, which the bot does in a child process."""

import asyncio
import csv
import json
import os
from collections.abc import Awaitable, Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice
from pathlib import Path

from benchmarks.figures import row
from benchmarks.process import mib
from bot.games.pensum.cards import importing, quota
from bot.games.pensum.deckfiles import Corrections, read_deck
from bot.games.pensum.deckfiles.writer import spreadsheet
from bot.store.serialisation import to_json
from engines.pensum.cards import LEVELS

QUESTIONS = 50_000
# One question in five needs its options, where the format has any.
ROWS = [
    (
        f"Topic {n // 5}",
        LEVELS[n % 5],
        f"Which town {'does not lie' if n % 5 == 0 else 'lies'} at milestone {n} from Århus?",
        f"Town {n}",
        f"Borough {n}|Village {n}",
    )
    for n in range(QUESTIONS)
]


def delimited(separator: str, encoding: str) -> bytes:
    text = StringIO()
    header = ("topic", "level", "question", "answer", "also")
    csv.writer(text, delimiter=separator).writerows([header, *ROWS])
    return text.getvalue().encode(encoding)


def written(pattern: str, head: str = "") -> bytes:
    return (head + "".join(pattern.format(q=each[2], a=each[3]) for each in ROWS)).encode()


def files() -> Iterator[tuple[str, bytes]]:
    yield "CSV, UTF-8", delimited(",", "utf-8")
    yield "CSV, Windows-1252", delimited(";", "cp1252")
    yield "TSV, UTF-16", delimited("\t", "utf-16")
    yield "XLSX", spreadsheet(read_deck("deck", delimited(",", "utf-8")).cards)
    yield "Two columns", written("{q},{a}\n")
    yield "Anki", written("{q}\t<b>{a}</b>\n", "#separator:tab\n#html:true\n")
    yield "Red YAML", written("{q}:\n- {a}\n- The {a}\n")
    yield "OpenTriviaQA", written("#Q {q}\n^ {a}\nA Ribe\nB {a}\nC Vejle\nD Skagen\n\n")
    results = [
        {
            "type": "multiple",
            "difficulty": ("easy", "medium", "hard")[n % 3],
            "category": f"Category {n % 20}",
            "question": each[2],
            "correct_answer": each[3],
            "incorrect_answers": ["Ribe", "Vejle", "Skagen"],
        }
        for n, each in enumerate(ROWS)
    ]
    yield "Open Trivia DB", json.dumps({"results": results}).encode()


async def timed(name: str, work: Awaitable[object]) -> None:
    working, start, peak = asyncio.ensure_future(work), childrens_time(), 0.0
    while not (await asyncio.wait([working], timeout=0.02))[0]:
        peak = max(peak, childrens_peak())
    working.result()
    row(name, f"{childrens_time() - start:.1f} s", f"{peak:.0f} MiB")


def childrens_time() -> float:
    spent = os.times()
    return spent.children_user + spent.children_system


def childrens_peak() -> float:
    with suppress(OSError, TypeError):  # It has just ended.
        for children in Path("/proc/self/task").glob("*/children"):
            for child in children.read_text().split():
                return mib(int(child), "VmHWM")
    return 0


async def load(content: bytes) -> None:
    source = importing.Source("deck", content, "en", Corrections())
    result = await importing.import_file(source, quota.OWNER_BYTES)
    assert (result.preview.questions, result.cards) == (QUESTIONS, QUESTIONS // 5)


async def run(folder: Path, quick: bool) -> None:
    row("", "CPU time", "its memory")
    for name, content in islice(files(), 1 if quick else None):
        await timed(name, load(content))
    cards = list(map(to_json, read_deck("deck", delimited(",", "utf-8")).cards))
    await timed("Export to XLSX", importing.export("deck", cards, {}))
