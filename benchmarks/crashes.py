"""Crash the bot in a seeded simulation: python -m benchmarks.crashes 10000

Each seed is a world of its own. A breach names its seed, which `--seed` plays again.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.durability.simulation.ledger import Breach
from tests.durability.simulation.world import World

CRASHES_A_WORLD = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crashes", type=int)
    parser.add_argument("--seed", type=int, default=1, help="of the first world")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    breaches = 0
    for seed, done in enumerate(range(0, args.crashes, CRASHES_A_WORLD), args.seed):
        with TemporaryDirectory() as folder:
            world = World(Path(folder), seed)
            try:
                asyncio.run(world.run(min(CRASHES_A_WORLD, args.crashes - done)))
            except Breach as breach:
                breaches += 1
                print(f"Seed {seed}: {breach}", flush=True)
            counts += world.counts
    for name, count in sorted(counts.items()):
        print(f"{count:>9,}  {name}")
    print(f"{breaches} breaches, in {time.process_time():.0f} s of CPU time")
    sys.exit(bool(breaches))


if __name__ == "__main__":
    main()
