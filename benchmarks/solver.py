"""The Black Box+ solver's play, and its CPU time."""

import resource
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import combinations
from math import comb
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import TypeVar

import numpy as np

from engines.blackbox import ABSORBED, BOARDS, HEX, Board, Outcome, Solver
from engines.blackbox.layouts import Layouts
from engines.blackbox.puzzles import Grade, puzzle
from engines.blackbox.scientist import seek
from engines.blackbox.tracer import Masks, tracer
from engines.blackbox.twins import misplaced
from engines.game import Strength

T = TypeVar("T")
Rays = Mapping[int, Outcome]

VARIANTS = [(board, atoms) for board in BOARDS.values() for atoms in board.atom_counts]
PENALTY = 5


def timed(times: list[float], work: Callable[[], T]) -> T:
    """Do `work`, and add its milliseconds to `times`."""
    start = process_time()
    result = work()
    times.append((process_time() - start) * 1000)
    return result


def spread(times: list[float]) -> str:
    return f"{median(times):.0f} / {np.percentile(times, 99):.0f} / {max(times):.0f} ms"


def secrets(board: Board, atoms: int, games: int) -> list[list[str]]:
    rng = Random(f"{board.name} {atoms}")
    return [rng.sample(board.cells, atoms) for _ in range(games)]


def best_ray(board: Board, atoms: int, rays: Rays) -> int | None:
    return Solver(board, atoms, rays).best_ray()


def play(board: Board, secret: list[str], times: list[float]) -> Rays:
    """Fire best rays until certain, with a new solver for each, as a hint would make."""
    rays: dict[int, Outcome] = {}
    while port := timed(times, partial(best_ray, board, len(secret), rays)):
        rays[port] = board.fire(secret, port)
    return rays


def best_play(board: Board, atoms: int, games: int) -> str:
    times: list[float] = []
    lengths, right = [], 0
    for secret in secrets(board, atoms, games):
        rays = play(board, secret, times)
        lengths.append(len(rays))
        right += board.outcomes(Solver(board, atoms, rays).layout()) == board.outcomes(secret)
    error = stdev(lengths) / games**0.5
    return (
        f"{fmean(lengths):.2f} ± {error:.2f} rays, at most {max(lengths)}, "
        f"{right} of {games} right, {spread(times)}"
    )


def hint(board: Board, atoms: int, rays: Rays) -> None:
    solver = Solver(board, atoms, rays)
    solver.count(), solver.best_ray(), solver.heat()


def poor_play(board: Board, atoms: int, games: int) -> str:
    rng = Random(0)
    scattered: list[float] = []
    absorbed: list[float] = []
    penalty: list[float] = []
    for secret in secrets(board, atoms, games):
        rays = list(board.outcomes(secret).items())
        rng.shuffle(rays)
        fired = rng.randint(1, 15)
        absorptions = [ray for ray in rays if ray[1] == ABSORBED]
        timed(scattered, partial(hint, board, atoms, dict(rays[:fired])))
        timed(absorbed, partial(hint, board, atoms, dict(absorptions[:fired])))
        timed(penalty, partial(misplaced, board, secret, rng.sample(board.cells, atoms)))
    return (
        f"random ports {spread(scattered)}, only absorptions {spread(absorbed)}, "
        f"misplaced {spread(penalty)}"
    )


def strengths(board: Board, atoms: int, games: int) -> str:
    lines = []
    for strength in Strength:
        rng = Random(0)
        rays, wrong = [], []
        for secret in secrets(board, atoms, games):
            search = seek(board, atoms, partial(board.fire, secret), strength, rng)
            rays.append(len(search.rays))
            wrong.append(misplaced(board, secret, search.guess))
        score = fmean(rays) + PENALTY * fmean(wrong)
        lines.append(
            f"{strength} {score:.1f} ({fmean(rays):.1f} rays, {wrong.count(0) / games:.0%} right)"
        )
    return ", ".join(lines)


def puzzles(board: Board, grade: Grade, count: int) -> str:
    times: list[float] = []
    made = [timed(times, partial(puzzle, board, number)) for number in grade.numbers[:count]]
    return f"{fmean(len(one.rays) for one in made):.1f} rays, {spread(times)}"


def every_hex_six() -> Iterator[Masks]:
    """Yield all 55,525,372 layouts in batches: two atoms, and each way to put four before them."""
    fours = Layouts.every(HEX, 4, 0, 0)
    lower = np.sort(fours.take(np.arange(len(fours))))
    for fifth, sixth in combinations(range(4, len(HEX.cells)), 2):
        batch = lower[: comb(fifth, 4)] | np.uint64(1 << fifth | 1 << sixth)
        yield from np.array_split(batch, len(batch) // 16_384 + 1)


def filter_all(rays: Rays) -> int:
    """Count the layouts that fit by tracing each one, with the solver's own tracer."""
    fitting = 0
    for batch in every_hex_six():
        for port, outcome in rays.items():
            ends = tracer(HEX).finish(batch, np.full(len(batch), HEX.start(port)))
            batch = batch[ends == HEX.ending(port, outcome)]
        fitting += len(batch)
    return fitting


def against_filtering() -> str:
    filtering: list[float] = []
    solving: list[float] = []
    for fired, secret in enumerate(secrets(HEX, 6, 5), start=1):
        rays = dict(list(play(HEX, secret, []).items())[:fired])
        if timed(filtering, partial(filter_all, rays)) != Solver(HEX, 6, rays).count():
            raise SystemExit(f"The solver and the filter disagree on {rays}.")
        timed(solving, partial(best_ray, HEX, 6, rays))
    slow, quick = fmean(filtering), fmean(solving)
    return f"{slow:.0f} ms against {quick:.1f} ms: {slow / quick:.0f} times"


def run(folder: Path, quick: bool) -> None:
    games = 10 if quick else 1000
    print("Times are median / p99 / longest.")
    for title, measure, count in (
        ("Best play", best_play, games),
        ("Hints after poor play", poor_play, games // 5),
        ("Scores", strengths, games // 5),
    ):
        print(f"{title}, {count} games each")
        for board, atoms in VARIANTS:
            print(f"  {board.name} {atoms}: {measure(board, atoms, count)}", flush=True)
    print(f"Puzzles, {games // 10} each")
    for board in BOARDS.values():
        for grade in Grade:
            print(f"  {board.name} {grade}: {puzzles(board, grade, games // 10)}", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak / 1024:.0f} MiB")
    print(f"Filtering every layout of hex 6: {against_filtering()}")
