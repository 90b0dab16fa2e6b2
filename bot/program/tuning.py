"""The process's settings for a bot that runs for months in little memory, and answers at once."""

import asyncio
import gc
import os
import sys

from bot.chat import heap

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
MIB = 2**20
TIDY_EVERY = 20


def before_imports() -> None:
    # python-telegram-bot imports httpx, which would load Rich and Pygments for its command line.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's, which the solver never uses.
    if glibc := heap.GLIBC:
        # Left alone, each thread keeps a heap as large as the most that it ever needed.
        glibc.mallopt(M_ARENA_MAX, 1)
        # A canvas stays below both, as fresh pages would add a millisecond to each picture.
        glibc.mallopt(M_MMAP_THRESHOLD, MIB)
        glibc.mallopt(M_TRIM_THRESHOLD, 2 * MIB)


def after_imports() -> None:
    # The loop gives up the GIL at every socket and query, and while a hint or an upload is being
    # worked on, it waits this long to get it back each time. The default is 5 ms.
    sys.setswitchinterval(0.0002)
    # Modules are never garbage, and walking them all would stall each full collection.
    gc.collect()
    gc.freeze()
    # Full collections are left to `keep_tidy`, so that no burst of work sets them off.
    gc.set_threshold(2000, 10, 1000)


def keep_tidy() -> None:
    """From now on, free old garbage and the holes in the heap."""
    asyncio.get_running_loop().call_later(TIDY_EVERY, _tidy)


def _tidy() -> None:
    gc.collect()
    heap.trim()
    keep_tidy()
