"""Score the judge on labelled cases: python -m benchmarks.judge CASES.jsonl

Each line of the file has `typed`, `answers`, `question`, `lang`, `kind` and the label `right`.
"""

import argparse
import json
import statistics
import time
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from engines.pensum.judging import Verdict, judge


@dataclass(frozen=True, slots=True)
class Result:
    lang: str
    kind: str
    held_out: bool
    right: bool
    verdict: Verdict
    seconds: float

    @property
    def error(self) -> float:
        if self.verdict is Verdict.UNSURE:
            return 0.5
        return float(self.right != (self.verdict is Verdict.RIGHT))


def run(line: str) -> Result:
    case = json.loads(line)
    start = time.process_time()
    verdict = judge(case["typed"], case["answers"], question=case["question"], lang=case["lang"])
    seconds = time.process_time() - start
    # By question, so that no card has cases in both parts.
    held_out = zlib.crc32((case["question"] or case["answers"][0]).encode()) % 5 >= 3
    return Result(case["lang"], case["kind"], held_out, case["right"], verdict, seconds)


def row(name: str, results: list[Result]) -> str:
    right = [result for result in results if result.right]
    wrong = [result for result in results if not result.right]

    def share(among: list[Result], verdict: Verdict) -> str:
        count = sum(result.verdict is verdict for result in among)
        return f"{count}/{len(among)} {count / len(among):6.1%}" if among else "-"

    balanced = "-"
    if right and wrong:
        errors = (statistics.mean(result.error for result in side) for side in (right, wrong))
        balanced = f"{statistics.mean(errors):.1%}"
    shares = (
        share(wrong, Verdict.RIGHT),
        share(right, Verdict.WRONG),
        share(results, Verdict.UNSURE),
    )
    return columns(name, *shares, balanced)


def columns(name: str, *cells: str) -> str:
    return f"{name:26}" + "".join(f"{cell:>17}" for cell in cells)


def table(title: str, results: list[Result], group: Callable[[Result], str]) -> None:
    groups = defaultdict(list)
    for result in results:
        groups[group(result)].append(result)
    print(columns(title, "false accepts", "false rejects", "unsure", "balanced error"))
    for name in sorted(groups):
        print(row(name, groups[name]))
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the judge on labelled cases.")
    parser.add_argument("cases", type=Path, help="a JSON Lines file")
    path = parser.parse_args().cases
    if not path.is_file():
        parser.error(f"{path} is not a file")
    results = [run(line) for line in path.read_text("utf-8").split("\n") if line.strip()]
    if not results:
        parser.error(f"{path} has no cases")
    table("Kind", results, lambda result: result.kind)
    table("Language", results, lambda result: result.lang)
    table("Part", results, lambda result: "held out" if result.held_out else "tuning")
    print(row("All", results))
    times = sorted(result.seconds * 1000 for result in results)
    print(
        f"\nCPU time an answer: median {statistics.median(times):.2f} ms, "
        f"99th percentile {times[len(times) * 99 // 100]:.2f} ms, "
        f"slowest {times[-1]:.0f} ms (which loads the tables)"
    )


if __name__ == "__main__":
    main()
