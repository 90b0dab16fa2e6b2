"""Loading 50,000 questions in each format.

The load runs in a worker thread, as in the bot. "Stall" is the longest that the main thread,
which asks to wake every millisecond, had to wait meanwhile.
"""

import csv
import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import StringIO
from itertools import islice
from pathlib import Path

from bot.games.pensum.deckfiles import read_deck, spreadsheet
from bot.program.tuning import after_imports
from engines.pensum.cards import LEVELS

QUESTIONS = 50_000
ROWS = [
    (
        f"Topic {n // 5}",
        LEVELS[n % 5],
        f"Which {'of these towns' if n % 5 == 0 else 'town'} lies at milestone {n} from Århus?",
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
    return (head + "".join(pattern.format(q=row[2], a=row[3]) for row in ROWS)).encode()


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
            "question": row[2],
            "correct_answer": row[3],
            "incorrect_answers": ["Ribe", "Vejle", "Skagen"],
        }
        for n, row in enumerate(ROWS)
    ]
    yield "Open Trivia DB", json.dumps({"results": results}).encode()


def timed(name: str, work: Callable[[], object]) -> None:
    def job() -> float:
        start = time.thread_time()
        work()
        return time.thread_time() - start

    stall = 0.0
    with ThreadPoolExecutor(1) as pool:
        last = time.perf_counter()
        running = pool.submit(job)
        while not running.done():
            time.sleep(0.001)
            now = time.perf_counter()
            stall, last = max(stall, now - last), now
    print(f"{name:20} {running.result():5.2f} s CPU   stall {stall * 1000:4.0f} ms")


def load(content: bytes) -> None:
    reading = read_deck("deck", content)
    assert (reading.questions, len(reading.cards)) == (QUESTIONS, QUESTIONS // 5)


def run(folder: Path, quick: bool) -> None:
    after_imports()
    for name, content in islice(files(), 1 if quick else None):
        timed(name, partial(load, content))
    cards = read_deck("deck", delimited(",", "utf-8")).cards
    timed("Export to XLSX", partial(spreadsheet, cards))
